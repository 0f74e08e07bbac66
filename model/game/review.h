#pragma once

#include "model/game/round.h"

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
    /// What the best guess rules out whatever the answer.
    int best_rules_out;
    GuessQuality quality;
};

[[nodiscard]] std::vector<ReviewStep> review(const Round& round);

} // namespace parlor
