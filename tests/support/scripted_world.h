#pragma once

#include "model/game/game.h"

#include <deque>

namespace parlor::test {

inline constexpr GameMode classic_mode{GameKind::classic, Difficulty::classic};

/// Chance and the calendar, under a test's control.
struct ScriptedWorld {
    int secret = 437;
    /// Drawn first, one after another.
    std::deque<int> next_draws;
    Date today = std::chrono::year(2026) / 3 / 14;
    Range last_drawn_from{0, 0};

    [[nodiscard]] World world() {
        return {.draw =
                    [this](Range range) {
                        last_drawn_from = range;
                        if (next_draws.empty()) {
                            return secret;
                        }
                        const int drawn = next_draws.front();
                        next_draws.pop_front();
                        return drawn;
                    },
                .today = [this] { return today; }};
    }
};

/// Starts a round and wins it on the given attempt.
inline void win_in(Game& game, int attempts) {
    game.start();
    for (int miss = 1; miss < attempts; ++miss) {
        game.submit(std::to_string(-miss));
    }
    game.submit(std::to_string(game.round()->secret()));
}

} // namespace parlor::test
