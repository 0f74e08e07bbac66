#include "model/password/strength/verdict.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

PasswordVerdict verdict_for(double bits) {
    return bits >= strong_bits         ? PasswordVerdict::strong
           : bits >= 40                ? PasswordVerdict::fair
           : bits >= 8 * std::log2(10) ? PasswordVerdict::weak
                                       : PasswordVerdict::change;
}

Advice advice_about(const Piece& piece) {
    switch (piece.kind) {
    case PieceKind::common_password:
        return piece.disguise == Disguise::none ? Advice::start_afresh : Advice::avoid_disguises;
    case PieceKind::word:
    case PieceKind::name:
        return piece.disguise == Disguise::none ? Advice::add_words : Advice::avoid_disguises;
    case PieceKind::known_word:
        return Advice::avoid_known_words;
    case PieceKind::listed_word:
        return Advice::add_random_word;
    case PieceKind::keyboard_walk:
        return Advice::avoid_walks;
    case PieceKind::sequence:
    case PieceKind::word_sequence:
    case PieceKind::interleaved:
        return Advice::avoid_sequences;
    case PieceKind::repeat:
        return Advice::avoid_repeats;
    case PieceKind::date:
    case PieceKind::year:
        return Advice::avoid_dates;
    case PieceKind::email:
        return Advice::avoid_email;
    case PieceKind::famous_example:
        return Advice::avoid_examples;
    case PieceKind::web_address:
        return Advice::avoid_addresses;
    case PieceKind::telephone:
        return Advice::avoid_telephones;
    case PieceKind::sentence:
        return Advice::avoid_sentences;
    case PieceKind::unlisted_words:
        return Advice::avoid_unlisted_words;
    case PieceKind::random:
    case PieceKind::separator:
    case PieceKind::ending:
        break;
    }
    return Advice::make_longer;
}

} // namespace

std::string_view verdict_name(PasswordVerdict verdict) {
    switch (verdict) {
    case PasswordVerdict::change:
        return "change";
    case PasswordVerdict::weak:
        return "weak";
    case PasswordVerdict::fair:
        return "fair";
    case PasswordVerdict::strong:
        return "strong";
    }
    return {};
}

std::optional<PasswordVerdict> verdict_named(std::string_view name) {
    const auto* const found = std::ranges::find(password_verdicts, name, verdict_name);
    return found == password_verdicts.end() ? std::nullopt : std::optional(*found);
}

Judgement judge(const Strength& strength, std::optional<std::uint64_t> times_breached) {
    Judgement judgement = judge_generated(strength.bits, times_breached);
    const auto piece = telling_piece(strength.pieces);
    if (judgement.advice == Advice::make_longer && piece) {
        judgement.advice = advice_about(*piece);
    }
    return judgement;
}

Judgement judge_generated(double entropy_bits, std::optional<std::uint64_t> times_breached) {
    if (times_breached.value_or(0) > 0) {
        return {PasswordVerdict::change, entropy_bits, 0, Advice::replace_breached};
    }
    constexpr double guesses_a_second = 1e10;
    const PasswordVerdict verdict = verdict_for(entropy_bits);
    return {verdict, entropy_bits, std::exp2(entropy_bits) / guesses_a_second,
            verdict == PasswordVerdict::strong ? Advice::use_once : Advice::make_longer};
}

} // namespace parlor
