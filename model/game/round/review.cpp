#include "model/game/round/review.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

constexpr int least_good_accuracy = 60;

/// The number itself is never ruled out, so one is always left.
int surely_ruled_out(GuessProspect prospect) {
    return prospect.before - std::max(prospect.at_worst, 1);
}

/// As a logarithm, so that two guesses which each halve are worth one that quarters. A search
/// among n numbers is finished by log2(n + 1) halvings.
double progress_of(GuessProspect prospect) {
    return std::log((prospect.before + 1.0) / (prospect.at_worst + 1.0));
}

int accuracy_against(GuessProspect guess, GuessProspect best) {
    if (guess.at_worst >= guess.before) {
        return 0;
    }
    if (guess.at_worst <= best.at_worst) {
        return 100;
    }
    const long share = std::lround(100 * progress_of(guess) / progress_of(best));
    return std::clamp(static_cast<int>(share), 1, 99);
}

GuessGrade grade_of(int accuracy) {
    if (accuracy == 0 || accuracy == 100) {
        return accuracy == 0 ? GuessGrade::wasted : GuessGrade::best;
    }
    return accuracy >= least_good_accuracy ? GuessGrade::good : GuessGrade::poor;
}

GuessQuality quality_of(const ReviewStep& step, const Possibilities& before) {
    const Guess guess = step.attempt.guess;
    if (guess.kind != Guess::Kind::whole) {
        return GuessQuality::no_number;
    }
    if (step.grade == GuessGrade::best) {
        return GuessQuality::best;
    }
    if (!before.includes(guess.number)) {
        return GuessQuality::already_excluded;
    }
    return step.ruled_out > step.best_rules_out || step.attempt.verdict == Verdict::correct
               ? GuessQuality::lucky
               : GuessQuality::off_centre;
}

} // namespace

std::vector<ReviewStep> review(const Round& round) {
    std::vector<ReviewStep> steps;
    Range possible = round.limits().numbers;
    std::unique_ptr<Possibilities> before = round.possibilities_after(0);
    for (const Attempt& attempt : round.attempts()) {
        std::unique_ptr<Possibilities> after = round.possibilities_after(steps.size() + 1);
        const int best_guess = before->best_guess();
        const GuessProspect best = before->prospect(best_guess);
        ReviewStep step{.attempt = attempt,
                        .possible = possible,
                        .ruled_out = before->count() - after->count(),
                        .best_guess = best_guess,
                        .best_rules_out = surely_ruled_out(best),
                        .left = after->count()};
        if (attempt.guess.kind == Guess::Kind::whole) {
            step.accuracy = accuracy_against(before->prospect(attempt.guess.number), best);
        }
        step.grade = grade_of(step.accuracy);
        step.quality = quality_of(step, *before);
        steps.push_back(step);
        possible = narrowed(possible, attempt);
        before = std::move(after);
    }
    return steps;
}

int accuracy_of(const std::vector<ReviewStep>& steps) {
    int total = 0;
    for (const ReviewStep& step : steps) {
        total += step.accuracy;
    }
    return steps.empty() ? 0 : total / static_cast<int>(steps.size());
}

} // namespace parlor
