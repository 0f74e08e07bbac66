#include "controller/password/verdict_words.h"

#include "controller/shell/language/text.h"

#include <fmt/ranges.h>

#include <array>
#include <vector>

namespace parlor::password {
namespace {

struct TimeUnit {
    double seconds;
    Text one;
    CountedText many;
};

std::string describe_word_of(Language language) {
    switch (language) {
    case Language::english:
        return tr("an English word");
    case Language::german:
        return tr("a German word");
    case Language::french:
        return tr("a French word");
    case Language::spanish:
        return tr("a Spanish word");
    case Language::portuguese:
        return tr("a Portuguese word");
    case Language::italian:
        return tr("an Italian word");
    case Language::dutch:
        return tr("a Dutch word");
    case Language::polish:
        return tr("a Polish word");
    case Language::russian:
        return tr("a Russian word");
    case Language::czech:
        return tr("a Czech word");
    case Language::finnish:
        return tr("a Finnish word");
    case Language::indonesian:
        return tr("an Indonesian word");
    case Language::japanese:
        return tr("a Japanese word");
    }
    return {};
}

std::string describe_plain_piece(const Piece& piece) {
    switch (piece.kind) {
    case PieceKind::common_password:
        return tr("a common password");
    case PieceKind::word:
        return piece.language ? describe_word_of(*piece.language) : tr("a word");
    case PieceKind::name:
        return tr("a name");
    case PieceKind::known_word:
        return tr("a word that a guesser would know");
    case PieceKind::listed_word:
        return tr("a passphrase word");
    case PieceKind::keyboard_walk:
        return tr("a keyboard run");
    case PieceKind::sequence:
        return tr("a sequence");
    case PieceKind::word_sequence:
        return tr("words that go together");
    case PieceKind::interleaved:
        return tr("two patterns in turn");
    case PieceKind::repeat:
        return tr("a repeat");
    case PieceKind::date:
        return tr("a date");
    case PieceKind::year:
        return tr("a year");
    case PieceKind::email:
        return tr("an e-mail address");
    case PieceKind::famous_example:
        return tr("a famous example");
    case PieceKind::web_address:
        return tr("a web address");
    case PieceKind::telephone:
        return tr("a telephone number");
    case PieceKind::sentence:
        return tr("a sentence");
    case PieceKind::unlisted_words:
        return tr("what looks like words");
    case PieceKind::separator:
        return tr("a separator");
    case PieceKind::ending:
        return tr("a common ending");
    case PieceKind::random:
        break;
    }
    return tr("no pattern");
}

} // namespace

std::string describe_time_to_guess(double seconds) {
    constexpr double day = 24 * 60 * 60;
    constexpr double year = 365.25 * day;
    constexpr std::array<TimeUnit, 6> units{
        {{year, N_("guessed in a year"),
          NN_("guessed in {count} year", "guessed in {count} years")},
         {year / 12, N_("guessed in a month"),
          NN_("guessed in {count} month", "guessed in {count} months")},
         {day, N_("guessed in a day"), NN_("guessed in {count} day", "guessed in {count} days")},
         {60 * 60, N_("guessed in an hour"),
          NN_("guessed in {count} hour", "guessed in {count} hours")},
         {60, N_("guessed in a minute"),
          NN_("guessed in {count} minute", "guessed in {count} minutes")},
         {1, N_("guessed in a second"),
          NN_("guessed in {count} second", "guessed in {count} seconds")}}};
    if (seconds >= 200 * year) {
        return tr("takes centuries to guess");
    }
    for (const TimeUnit& unit : units) {
        if (const auto count = static_cast<int>(seconds / unit.seconds); count > 0) {
            return count == 1 ? unit.one() : unit.many(count);
        }
    }
    return tr("guessed at once");
}

std::string describe_guessing(const Judgement& judgement) {
    std::string time = describe_time_to_guess(judgement.seconds);
    if (judgement.verdict == PasswordVerdict::change) {
        return time;
    }
    // TRANSLATORS: {time} is such as "guessed in 8 minutes".
    const Text offline = N_("{time} from a stolen database");
    // TRANSLATORS: {time} is such as "guessed in 8 minutes".
    const Text both = N_("enough for a login page, but {time} from a stolen database");
    return (judgement.verdict == PasswordVerdict::fair ? both : offline)("time"_a = time);
}

std::string describe_piece(const Piece& piece) {
    std::string plain = describe_plain_piece(piece);
    switch (piece.disguise) {
    case Disguise::none:
        return plain;
    case Disguise::swapped_letters:
        // TRANSLATORS: {piece} is such as "a name".
        return N_("{piece} in disguise")("piece"_a = plain);
    case Disguise::backwards:
        // TRANSLATORS: {piece} is such as "a name".
        return N_("{piece} backwards")("piece"_a = plain);
    case Disguise::spaced_out:
        // TRANSLATORS: {piece} is such as "a name".
        return N_("{piece} spaced out")("piece"_a = plain);
    case Disguise::doubled:
        // TRANSLATORS: {piece} is such as "a name".
        return N_("{piece} with each character repeated")("piece"_a = plain);
    case Disguise::other_layout:
        // TRANSLATORS: {piece} is such as "a name".
        return N_("{piece} on another keyboard layout")("piece"_a = plain);
    }
    return {};
}

std::string describe_pieces(std::span<const Piece> pieces) {
    constexpr std::size_t most_shown = 6;
    std::vector<std::string> parts;
    for (const Piece& piece : pieces) {
        if (piece.kind != PieceKind::separator) {
            parts.push_back(describe_piece(piece));
        }
    }
    if (parts.size() > most_shown) {
        const std::size_t rest = parts.size() - (most_shown - 1);
        parts.resize(most_shown);
        parts.back() = describe_more_pieces(rest);
    }
    return fmt::to_string(fmt::join(parts, " + "));
}

std::string describe_more_pieces(std::size_t count) {
    return NN_("{count} more piece", "{count} more pieces")(static_cast<long long>(count));
}

std::string describe_advice(Advice advice) {
    switch (advice) {
    case Advice::replace_breached:
        return tr("Replace it wherever you use it: breached passwords are tried first.");
    case Advice::start_afresh:
        return tr("Start afresh: small changes to a common password are tried early too.");
    case Advice::avoid_known_words:
        return tr("Leave out your own name, the site's, and any banned word.");
    case Advice::avoid_email:
        return tr("Do not use an e-mail address: others know it.");
    case Advice::avoid_examples:
        return tr(
            "Never use a password that was printed as an example: guessers have read it too.");
    case Advice::avoid_addresses:
        return tr("Do not use a web address: guessers have lists of them.");
    case Advice::avoid_telephones:
        return tr("Do not use a telephone number: there are few enough to try them all.");
    case Advice::avoid_sentences:
        return tr("Use random words: Parlor cannot tell your sentence from a known quotation.");
    case Advice::avoid_unlisted_words:
        return tr("Use random words: guessers know more languages and names than Parlor does.");
    case Advice::avoid_disguises:
        return tr("Add unrelated words instead: guessers know the usual disguises.");
    case Advice::avoid_walks:
        return tr("Avoid keys that lie next to each other.");
    case Advice::avoid_sequences:
        return tr("Avoid anything that counts or runs in order.");
    case Advice::avoid_repeats:
        return tr("Add something new: saying it again adds little.");
    case Advice::avoid_dates:
        return tr("Leave out dates and years.");
    case Advice::add_words:
        return tr("Add more words that have nothing in common.");
    case Advice::add_random_word:
        return tr("Add another random word.");
    case Advice::make_longer:
        return tr("Make it longer.");
    case Advice::use_once:
        break;
    }
    return tr("Use it for one account only.");
}

} // namespace parlor::password
