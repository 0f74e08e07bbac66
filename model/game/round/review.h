#pragma once

#include "model/game/round/round.h"

namespace parlor {

/// How good a guess was before its answer came, so luck has no part in it.
enum class GuessGrade {
    /// It was sure to rule out as much as the hint.
    best,
    good,
    poor,
    /// It was sure to rule out nothing.
    wasted,
};

/// One attempt, against the best guess at that point.
struct ReviewStep {
    Attempt attempt;
    int best_guess;
    /// How many numbers could be the secret before the answer, and after it.
    int before;
    int left;
    /// Earlier answers, or the range, had shown that the guess could not be the secret.
    bool was_excluded = false;
    /// The progress that the guess was sure to make, in per cent of the best guess's.
    int accuracy = 0;
    GuessGrade grade = GuessGrade::wasted;
    /// The possibilities that the least helpful answer would leave, to this guess and to the best.
    int at_worst = 0;
    int best_at_worst = 0;
    /// Best guesses were sure to win before it, and are not after it.
    bool lost_certain_win = false;
};

[[nodiscard]] std::vector<ReviewStep> review(const Round& round);
/// The mean, rounded down, so that 100 takes the best guess every time.
[[nodiscard]] int accuracy_of(const std::vector<ReviewStep>& steps);

} // namespace parlor
