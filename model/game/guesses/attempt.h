#pragma once

#include "model/game/guesses/guess.h"
#include "model/game/guesses/range.h"

namespace parlor {

enum class Verdict {
    too_low,
    too_high,
    correct,
    not_a_number,
    not_whole,
    /// A miss in Bulls and Cows, whose attempt has the counts.
    pegs,
    not_four_digits,
    repeated_digit,
};

struct Attempt {
    Guess guess;
    Verdict verdict;
    /// Right digits in the right place, and in another.
    int bulls = 0;
    int cows = 0;

    bool operator==(const Attempt&) const = default;
};

/// The text was no code, which in Bulls and Cows costs nothing.
[[nodiscard]] inline bool is_wrong_form(Verdict verdict) {
    return verdict == Verdict::not_four_digits || verdict == Verdict::repeated_digit;
}

/// What is left of `range` if the attempt's verdict is true.
[[nodiscard]] Range narrowed(Range range, Attempt attempt);

} // namespace parlor
