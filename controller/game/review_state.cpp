#include "controller/game/review_state.h"

#include "controller/game/round_state.h"
#include "controller/game/words.h"

#include <algorithm>
#include <cmath>

namespace parlor::game {
namespace {

Text comment_on(const ReviewStep& step) {
    namespace said = words::review;
    switch (step.grade) {
    case GuessGrade::best:
        return said::best;
    case GuessGrade::good:
        return said::good;
    case GuessGrade::poor:
        return said::poor;
    case GuessGrade::wasted:
        return step.was_excluded ? said::excluded : said::wasted;
    }
    return {};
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
    state.spoken = state.summary;
    for (const ReviewStep& step : steps) {
        const std::string best_guess = words::of(round.mode().game, step.best_guess);
        state.rows.push_back({.attempt = history.at(state.rows.size()),
                              .before = std::log1p(step.before) / whole,
                              .after = std::log1p(step.left) / whole,
                              .left = step.attempt.verdict == Verdict::correct
                                          ? words::review::found()
                                          : words::review::left(step.left),
                              .grade = step.grade,
                              .comment = comment_on(step)("best"_a = best_guess)});
        const ReviewRow& row = state.rows.back();
        state.spoken = in_turn({state.spoken, row.attempt, row.left, row.comment}, "\n");
    }
    return state;
}

} // namespace parlor::game
