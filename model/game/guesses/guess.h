#pragma once

#include "model/game/guesses/range.h"

#include <string_view>

namespace parlor {

/// What the player typed, as a person would read it.
struct Guess {
    enum class Kind { empty, not_a_number, fraction, whole };

    /// Larger numbers are read as this one, which is beyond every difficulty.
    static constexpr int huge = 1'000'000'000;

    Kind kind;
    /// 0 unless the kind is `whole`.
    int number = 0;

    [[nodiscard]] static Guess of(int number) { return {Kind::whole, number}; }

    bool operator==(const Guess&) const = default;
};

/// Accepts spaces around, a sign, leading zeros, "1,000", "1 000", "1'000" and "7.0". "7.5", "7,5",
/// "1/2" and "½" are fractions.
[[nodiscard]] Guess read_guess(std::string_view text);
/// As `read_guess`, but "500.000" is five hundred thousand if that is one of `numbers`.
[[nodiscard]] Guess read_guess_within(std::string_view text, Range numbers);

inline constexpr int code_length = 4;
/// Reads `code_length` digits, with any spaces among them, as one number: "0 1 2 3" is 123.
[[nodiscard]] Guess read_code(std::string_view text);

} // namespace parlor
