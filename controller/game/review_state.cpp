#include "controller/game/review_state.h"

#include "controller/game/round_state.h"
#include "controller/game/words.h"

#include <algorithm>
#include <cmath>

namespace parlor::game {
namespace {

std::string comment_on(const ReviewStep& step, GameKind game) {
    namespace said = words::review;
    const bool excluded =
        step.grade == GuessGrade::wasted && step.quality == GuessQuality::already_excluded;
    return fmt::format(fmt::runtime(excluded
                                        ? said::excluded
                                        : said::grades.at(static_cast<std::size_t>(step.grade))),
                       "best"_a = words::of(game, step.best_guess));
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
        state.rows.push_back({.attempt = history.at(state.rows.size()),
                              .before = std::log1p(step.left + step.ruled_out) / whole,
                              .after = std::log1p(step.left) / whole,
                              .left = step.attempt.verdict == Verdict::correct
                                          ? words::review::found
                                          : words::review::left(step.left),
                              .grade = step.grade,
                              .comment = comment_on(step, round.mode().game)});
        const ReviewRow& row = state.rows.back();
        state.spoken = in_turn({state.spoken, row.attempt, row.left, row.comment}, "\n");
    }
    return state;
}

} // namespace parlor::game
