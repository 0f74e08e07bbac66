#include "model/password/generation/trial.h"

#include <algorithm>

namespace parlor {

std::optional<double> measure_success(const std::function<bool(FairRandom&)>& attempt,
                                      std::size_t cost) {
    // 0.1 bit is 7%. This variance makes that five standard deviations.
    constexpr double good_variance = 1.0 / 5000;
    constexpr std::size_t round = 250;
    constexpr std::size_t budget = 60'000'000;
    const auto most_attempts = static_cast<double>(std::max(budget / cost, 20 * round));

    FairRandom random(seeded_random(1));
    double attempts = 0;
    double successes = 0;
    for (;;) {
        for (std::size_t index = 0; index < round; ++index) {
            successes += attempt(random) ? 1 : 0;
        }
        attempts += round;
        const double share = successes / attempts;
        if (1 - share <= good_variance * successes) {
            return share;
        }
        // Give up as soon as even a hopeful share could not be measured within the budget.
        const double hopeful = (successes + 3) / attempts;
        if (1 - hopeful > good_variance * hopeful * most_attempts || attempts > most_attempts) {
            return std::nullopt;
        }
    }
}

} // namespace parlor
