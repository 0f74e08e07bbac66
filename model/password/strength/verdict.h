#pragma once

#include "model/password/strength/strength.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor {

/// From worst to best, so verdicts compare with <.
enum class PasswordVerdict {
    /// Breached, or under 10^8 guesses.
    change,
    /// Under 40 bits.
    weak,
    /// Under 60 bits.
    fair,
    strong
};

inline constexpr std::array password_verdicts{PasswordVerdict::change, PasswordVerdict::weak,
                                              PasswordVerdict::fair, PasswordVerdict::strong};

/// What it takes to be strong.
inline constexpr double strong_bits = 60;

/// As the command line prints it: "change".
[[nodiscard]] std::string_view verdict_name(PasswordVerdict verdict);
[[nodiscard]] std::optional<PasswordVerdict> verdict_named(std::string_view name);

enum class Advice {
    replace_breached,
    start_afresh,
    avoid_known_words,
    avoid_examples,
    avoid_email,
    avoid_addresses,
    avoid_telephones,
    avoid_sentences,
    avoid_unlisted_words,
    avoid_disguises,
    avoid_walks,
    avoid_sequences,
    avoid_repeats,
    avoid_dates,
    add_words,
    add_random_word,
    make_longer,
    use_once
};

struct Judgement {
    PasswordVerdict verdict = PasswordVerdict::change;
    /// log2 of the guesses needed.
    double bits = 0;
    /// To try them all at 10^10 a second; 0 when breached, and infinite past a double's range.
    double seconds = 0;
    Advice advice = Advice::make_longer;

    bool operator==(const Judgement&) const = default;
};

/// `times_breached` is empty when no breach file was searched.
[[nodiscard]] Judgement judge(const Strength& strength,
                              std::optional<std::uint64_t> times_breached = {});

/// For a password that was drawn at random, whose entropy is known.
[[nodiscard]] Judgement judge_generated(double entropy_bits,
                                        std::optional<std::uint64_t> times_breached = {});

} // namespace parlor
