#pragma once

#include <string_view>

namespace parlor {

inline constexpr int best_strength_score = 4;

/// How hard a password is to guess, whatever a policy says of it. No text here quotes it.
struct Strength {
    /// log2 of the guesses needed.
    double bits = 0;
    /// 0 to 4, rising at 10^3, 10^6, 10^8 and 10^10 guesses.
    int score = 0;
    /// "Very weak"
    std::string_view word;
    /// "a keyboard run"
    std::string_view reason;
    /// One sentence.
    std::string_view advice;
    /// All of it is a single dictionary entry, repeat, sequence or keyboard run.
    bool common = false;
};

[[nodiscard]] Strength rate_strength(std::u32string_view password);

} // namespace parlor
