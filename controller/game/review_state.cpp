#include "controller/game/review_state.h"

#include "controller/game/round_state.h"
#include "controller/game/words.h"

#include <algorithm>
#include <cmath>

namespace parlor::game {
namespace {

std::string comment_on(const ReviewStep& step, const std::string& best) {
    namespace said = words::review;
    if (step.grade == GuessGrade::best) {
        return step.at_worst == 0 ? said::only_one() : said::as_good_as_any(step.at_worst);
    }
    if (step.best_at_worst == 0) {
        return said::best_would_win("best"_a = best);
    }
    const bool excluded = step.grade == GuessGrade::wasted && step.was_excluded;
    return (excluded ? said::excluded : said::best_was_better)(
        step.at_worst, "best"_a = best, "fewer"_a = grouped(step.best_at_worst));
}

} // namespace

ReviewState review_state(const FinishedRound& finished) {
    const auto& [round, steps, most_accurate] = finished;
    const auto best = std::ranges::count(steps, GuessGrade::best, &ReviewStep::grade);
    ReviewState state{in_turn({secret_of(round), lie_of(round),
                               words::review::summary(round.attempts_used(), "best"_a = best),
                               words::accuracy_of(accuracy_of(steps), most_accurate)})};

    const std::vector<std::string> history = search_of(round, "").history;
    const double whole = std::log1p(round.possibilities_after(0)->count());
    state.method = in_turn({words::review::method(),
                            round.rules().may_lie() ? words::review::method_with_a_lie() : ""});
    state.spoken = state.summary;
    for (const ReviewStep& step : steps) {
        const std::string best_guess = words::of(round.mode().game, step.best_guess);
        state.rows.push_back(
            {.attempt = history.at(state.rows.size()),
             .before = std::log1p(step.before) / whole,
             .after = std::log1p(step.left) / whole,
             .left = step.attempt.verdict == Verdict::correct ? words::review::found()
                                                              : words::review::left(step.left),
             .grade = step.grade,
             .grade_name = words::name_of(step.grade),
             .comment = comment_on(step, best_guess),
             .warning = step.lost_certain_win ? words::review::lost_certain_win() : ""});
        const ReviewRow& row = state.rows.back();
        state.spoken = in_turn(
            {state.spoken, row.attempt, row.left, row.grade_name, row.comment, row.warning}, "\n");
    }
    return state;
}

} // namespace parlor::game
