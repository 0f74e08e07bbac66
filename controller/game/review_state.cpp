#include "controller/game/review_state.h"

#include "controller/game/words.h"
#include "model/game/review.h"

#include <algorithm>

namespace parlor::game {

ReviewState review_state(const Round& round) {
    const std::vector<ReviewStep> steps = review(round);
    const auto best = std::ranges::count(steps, GuessQuality::best, &ReviewStep::quality);
    ReviewState state{in_turn({words::review::summary(round.attempts_used(), "best"_a = best,
                                                      "number"_a = with_commas(round.secret())),
                               words::review::method})};
    for (const ReviewStep& step : steps) {
        const auto share = [&](int count) {
            return fmt::format("{} ({})", with_commas(count),
                               words::percentage(count, step.possible.size()));
        };
        state.rows.push_back({with_commas(step.possible.size()), words::of(step.attempt.guess),
                              words::marked(step.attempt.verdict), share(step.ruled_out),
                              with_commas(step.best_guess), share(step.best_rules_out),
                              words::review::ratings.at(static_cast<std::size_t>(step.quality))});
    }
    return state;
}

} // namespace parlor::game
