#include "controller/password/verdict_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

namespace parlor {
namespace {

struct TimeUnit {
    double seconds;
    std::string_view one;
    std::string_view many;
};

std::string_view describe_word_of(Language language) {
    constexpr std::array words{"an English word", "a German word",     "a French word",
                               "a Spanish word",  "a Portuguese word", "an Italian word",
                               "a Dutch word",    "a Polish word",     "a Russian word"};
    return words.at(static_cast<std::size_t>(language));
}

std::string_view describe_plain_piece(const Piece& piece) {
    switch (piece.kind) {
    case PieceKind::common_password:
        return "a common password";
    case PieceKind::word:
        return piece.language ? describe_word_of(*piece.language) : "a word";
    case PieceKind::name:
        return "a name";
    case PieceKind::known_word:
        return "a word that a guesser would know";
    case PieceKind::listed_word:
        return "a passphrase word";
    case PieceKind::keyboard_walk:
        return "a keyboard run";
    case PieceKind::sequence:
        return "a sequence";
    case PieceKind::word_sequence:
        return "words that go together";
    case PieceKind::interleaved:
        return "two patterns in turn";
    case PieceKind::repeat:
        return "a repeat";
    case PieceKind::date:
        return "a date";
    case PieceKind::year:
        return "a year";
    case PieceKind::email:
        return "an e-mail address";
    case PieceKind::separator:
        return "a separator";
    case PieceKind::ending:
        return "a common ending";
    case PieceKind::random:
        break;
    }
    return "no pattern";
}

} // namespace

std::string_view verdict_title(PasswordVerdict verdict) {
    constexpr std::array titles{"Change it", "Weak", "Fair", "Strong"};
    return titles.at(static_cast<std::size_t>(verdict));
}

std::string describe_time_to_guess(double seconds) {
    constexpr double day = 24 * 60 * 60;
    constexpr double year = 365.25 * day;
    constexpr std::array<TimeUnit, 6> units{
        {{year, "guessed in a year", "guessed in {count} years"},
         {year / 12, "guessed in a month", "guessed in {count} months"},
         {day, "guessed in a day", "guessed in {count} days"},
         {60 * 60, "guessed in an hour", "guessed in {count} hours"},
         {60, "guessed in a minute", "guessed in {count} minutes"},
         {1, "guessed in a second", "guessed in {count} seconds"}}};
    if (seconds >= 200 * year) {
        return "takes centuries to guess";
    }
    for (const TimeUnit& unit : units) {
        if (const auto count = static_cast<int>(seconds / unit.seconds); count > 0) {
            return fmt::format(fmt::runtime(count == 1 ? unit.one : unit.many),
                               fmt::arg("count", count));
        }
    }
    return "guessed at once";
}

std::string describe_piece(const Piece& piece) {
    constexpr std::array forms{"{piece}",
                               "{piece} in disguise",
                               "{piece} backwards",
                               "{piece} spaced out",
                               "{piece} with each character repeated",
                               "{piece} on another keyboard layout"};
    return fmt::format(fmt::runtime(forms.at(static_cast<std::size_t>(piece.disguise))),
                       fmt::arg("piece", describe_plain_piece(piece)));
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
        parts.back() = fmt::format("{count} more pieces", fmt::arg("count", rest));
    }
    return fmt::to_string(fmt::join(parts, " + "));
}

std::string_view describe_advice(Advice advice) {
    switch (advice) {
    case Advice::replace_breached:
        return "Replace it wherever you use it: breached passwords are tried first.";
    case Advice::start_afresh:
        return "Start afresh: small changes to a common password are tried early too.";
    case Advice::avoid_known_words:
        return "Leave out your own name, the site's, and any banned word.";
    case Advice::avoid_email:
        return "Do not use an e-mail address: others know it.";
    case Advice::avoid_disguises:
        return "Add unrelated words instead: guessers know the usual disguises.";
    case Advice::avoid_walks:
        return "Avoid keys that lie next to each other.";
    case Advice::avoid_sequences:
        return "Avoid anything that counts or runs in order.";
    case Advice::avoid_repeats:
        return "Add something new: saying it again adds little.";
    case Advice::avoid_dates:
        return "Leave out dates and years.";
    case Advice::add_words:
        return "Add more words that have nothing in common.";
    case Advice::add_random_word:
        return "Add another random word.";
    case Advice::make_longer:
        return "Make it longer.";
    case Advice::use_once:
        break;
    }
    return "Use it for one account only.";
}

} // namespace parlor
