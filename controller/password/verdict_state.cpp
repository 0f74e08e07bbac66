#include "controller/password/verdict_state.h"

#include "controller/password/checklist_words.h"
#include "controller/password/verdict_words.h"
#include "controller/password/words.h"
#include "model/password/generation/pin.h"
#include "model/text/unicode.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace parlor::password {
namespace {

constexpr std::u32string_view line_ends = U"\r\n\u0085\u2028\u2029";

/// On one line, and no longer than a password may be.
std::string shown_text(std::u32string_view characters, bool hidden) {
    std::string text;
    for (const char32_t character : characters.substr(0, longest_password)) {
        const bool breaks_line = character < U' ' || line_ends.find(character) != line_ends.npos;
        append_utf8(text, hidden ? U'•' : breaks_line ? U'¶' : character);
    }
    return characters.size() > longest_password ? text + "…" : text;
}

/// The only words that the window gives a guesser are the policy's banned ones.
std::string label_of(const Piece& piece) {
    return piece.kind == PieceKind::known_word  ? words::banned_piece()
           : piece.kind == PieceKind::separator ? ""
                                                : describe_piece(piece);
}

std::vector<PieceText> pieces_of(const PasswordEntry& entry, bool hidden) {
    constexpr std::size_t most_shown = 16;
    const std::u32string characters = to_code_points(entry.text);
    if (entry.generated) {
        return {{shown_text(characters, hidden)}};
    }
    const std::vector<Piece>& pieces = entry.strength.pieces;
    std::vector<PieceText> shown;
    for (const Piece& piece : pieces) {
        if (shown.size() == most_shown) {
            shown.push_back({"…", describe_more_pieces(pieces.size() - most_shown)});
            break;
        }
        const std::u32string_view text =
            std::u32string_view(characters).substr(piece.start, piece.length);
        shown.push_back({shown_text(text, hidden),
                         text == U" " && !hidden ? words::space_piece() : label_of(piece)});
    }
    return shown;
}

std::string breaches_of(const Checker& checker) {
    const BreachFacts& facts = checker.breaches().facts();
    if (const std::uint64_t times = facts.times_seen().value_or(0); times > 0) {
        return words::breached(static_cast<long long>(
            std::min<std::uint64_t>(times, std::numeric_limits<long long>::max())));
    }
    return checker.breaches().is_asking()  ? password_words::asking_online
           : facts.online                  ? words::not_breached_online
           : facts.in_download             ? words::not_breached
           : facts.online_fault            ? words::no_answer
           : facts.download_fault          ? words::not_searched
           : checker.breach_path().empty() ? words::breaches_not_checked
                                           : words::will_search;
}

std::string detail_of(const PasswordEntry& entry) {
    if (const auto position = to_code_points(entry.text).find_first_of(line_ends);
        position != std::u32string::npos) {
        return words::line_end("position"_a = position);
    }
    // No figure holds for a password that guessers already have.
    if (entry.times_breached > 0U) {
        return "";
    }
    if (!entry.generated) {
        return words::estimated(std::llround(entry.strength.bits));
    }
    return words::generated(static_cast<long long>(entry.generated->entropy.bits));
}

std::string pin_odds_of(double odds) {
    if (odds <= 1) {
        return words::pin_pattern;
    }
    if (odds > 1e9) {
        return words::pin_long_odds(pin_tries);
    }
    // The odds were measured, so two digits are all that is known.
    const double unit = std::pow(10, std::max(std::floor(std::log10(odds)) - 1, 0.0));
    return words::pin_odds(pin_tries,
                           "odds"_a = grouped(std::llround(std::floor(odds / unit) * unit)));
}

VerdictState judged(const Checker& checker) {
    const PasswordEntry& entry = checker.entry();
    if (entry.as_pin && entry.is_pin()) {
        const auto [verdict, odds] = *entry.as_pin;
        return {.verdict = verdict,
                .title = words::pin_verdict("verdict"_a = words::verdict_title(verdict)),
                .time = pin_odds_of(odds),
                .advice = words::pin_advice};
    }
    const Judgement judgement = entry.judgement();
    VerdictState state{.verdict = judgement.verdict,
                       .title = words::verdict_title(judgement.verdict),
                       .time = describe_guessing(judgement),
                       .advice = judgement.advice == Advice::avoid_known_words
                                     ? words::banned_advice()
                                     : describe_advice(judgement.advice),
                       .breaches = breaches_of(checker),
                       .detail = detail_of(entry)};
    if (entry.as_pin) {
        state.as_pin = words::as_pin("verdict"_a = words::verdict_title(entry.as_pin->verdict),
                                     "odds"_a = pin_odds_of(entry.as_pin->odds));
    }
    // Meeting the policy would not save a weaker one.
    if (judgement.verdict >= PasswordVerdict::fair) {
        if (std::vector<Criterion> broken = checker.broken_criteria(); !broken.empty()) {
            // Check Password refuses a space before it looks at anything else.
            std::stable_partition(broken.begin(), broken.end(), [](const Criterion& one) {
                return one.rule == PasswordRule::space;
            });
            std::vector<std::string> missing;
            missing.reserve(broken.size());
            for (const Criterion& criterion : broken) {
                missing.push_back(describe_criterion(criterion, checker.policy()));
            }
            state.advice =
                words::still_needs("criteria"_a = fmt::to_string(fmt::join(missing, " • ")));
            state.breaks_policy = true;
            state.time = words::breaks_policy(std::ssize(broken), "verdict"_a = state.title);
            state.title = describe_remedy(broken.front().rule);
        }
    }
    return state;
}

} // namespace

VerdictState verdict_of(const Checker& checker) {
    const PasswordEntry& entry = checker.entry();
    if (entry.text.empty()) {
        return {.title = words::no_verdict,
                .advice = words::no_password,
                .in_words = words::no_password};
    }
    VerdictState state = judged(checker);
    state.pieces = pieces_of(entry, checker.is_hidden());
    std::vector<std::string> pieces;
    for (const auto& [text, label] : state.pieces) {
        pieces.push_back(label.empty() ? text
                                       : words::named_piece("text"_a = text, "piece"_a = label));
    }
    const std::string headline =
        words::verdict_and_time("verdict"_a = state.title, "time"_a = state.time);
    state.in_words = in_turn({headline, fmt::to_string(fmt::join(pieces, " + ")), state.advice,
                              state.as_pin, state.breaches, state.detail},
                             "\n");
    state.spoken = in_turn(
        {headline, describe_pieces(entry.strength.pieces), state.advice, state.as_pin}, "\n");
    return state;
}

} // namespace parlor::password
