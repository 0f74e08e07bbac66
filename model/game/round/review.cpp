#include "model/game/round/review.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor {
namespace {

constexpr int least_good_accuracy = 60;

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

} // namespace

std::vector<ReviewStep> review(const Round& round) {
    std::vector<ReviewStep> steps;
    std::unique_ptr<Possibilities> before = round.possibilities_after(0);
    bool was_certain = before->is_win_certain();
    for (const Attempt& attempt : round.attempts()) {
        std::unique_ptr<Possibilities> after = round.possibilities_after(steps.size() + 1);
        ReviewStep step{.attempt = attempt,
                        .best_guess = before->best_guess(),
                        .before = before->count(),
                        .left = after->count()};
        const GuessProspect best = before->prospect(step.best_guess);
        step.best_at_worst = best.at_worst;
        step.at_worst = best.before;
        if (const auto [kind, number] = attempt.guess; kind == Guess::Kind::whole) {
            step.was_excluded = !before->includes(number);
            step.at_worst = std::min(before->prospect(number).at_worst, best.before);
            step.accuracy = accuracy_against(before->prospect(number), best);
        }
        const bool certain = attempt.verdict == Verdict::correct || after->is_win_certain();
        step.lost_certain_win = std::exchange(was_certain, certain) && !certain;
        step.grade = grade_of(step.accuracy);
        steps.push_back(step);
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
