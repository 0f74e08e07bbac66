#pragma once

#include "model/game/round/grade.h"
#include "model/game/round/round.h"

namespace parlor {

enum class GuessQuality {
    /// No guess was sure to rule out more.
    best,
    /// Off the middle, yet it ruled out more than the best guess was sure to.
    lucky,
    off_centre,
    /// Earlier answers, or the difficulty's range, had excluded it.
    already_excluded,
    no_number,
};

/// One attempt, against the best guess at that point.
struct ReviewStep {
    Attempt attempt;
    Range possible;
    int ruled_out;
    int best_guess;
    /// What the best guess rules out whatever the answer, in the unit of GuessProspect.
    int best_rules_out;
    GuessQuality quality;
    GuessGrade grade = GuessGrade::wasted;
    /// The progress that the guess was sure to make, in per cent of the best guess's.
    int accuracy = 0;
    /// How many numbers could still be the secret afterwards.
    int left = 0;
};

[[nodiscard]] std::vector<ReviewStep> review(const Round& round);
/// The mean, rounded down, so that 100 takes the best guess every time.
[[nodiscard]] int accuracy_of(const std::vector<ReviewStep>& steps);

} // namespace parlor
