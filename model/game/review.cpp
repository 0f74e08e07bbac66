#include "model/game/review.h"

#include <algorithm>

namespace parlor {
namespace {

int surely_ruled_out(Range possible, int guess) {
    // The number itself is never ruled out, so one is always left.
    return possible.size() - std::max({guess - possible.low, possible.high - guess, 1});
}

GuessQuality quality_of(const ReviewStep& step) {
    const Guess guess = step.attempt.guess;
    if (guess.kind != Guess::Kind::whole) {
        return GuessQuality::no_number;
    }
    if (!step.possible.contains(guess.number)) {
        return GuessQuality::already_excluded;
    }
    if (surely_ruled_out(step.possible, guess.number) == step.best_rules_out) {
        return GuessQuality::best;
    }
    return step.ruled_out > step.best_rules_out || step.attempt.verdict == Verdict::correct
               ? GuessQuality::lucky
               : GuessQuality::off_centre;
}

} // namespace

std::vector<ReviewStep> review(const Round& round) {
    std::vector<ReviewStep> steps;
    Range possible = rules_of(round.difficulty()).numbers;
    for (const Attempt& attempt : round.attempts()) {
        const Range left = narrowed(possible, attempt);
        ReviewStep step{.attempt = attempt,
                        .possible = possible,
                        .ruled_out = possible.size() - left.size(),
                        .best_guess = possible.middle(),
                        .best_rules_out = surely_ruled_out(possible, possible.middle())};
        step.quality = quality_of(step);
        steps.push_back(step);
        possible = left;
    }
    return steps;
}

} // namespace parlor
