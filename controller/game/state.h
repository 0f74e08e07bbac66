#pragma once

#include "controller/game/commands.h"
#include "controller/game/remarks.h"
#include "controller/game/round_state.h"
#include <array>

namespace parlor::game {

/// One for each attempt.
struct Pips {
    /// The attempts left.
    int filled = 0;
    int all = 0;
};

struct Figure {
    std::string name;
    std::string value;
};

/// All that the window shows.
struct State {
    GameMode mode{};
    /// Whether today's daily round is done, and the streak.
    std::string daily_mark;
    SearchState search;
    /// If there is one, it takes the place of the number line.
    std::optional<CodeBoard> board;
    bool can_guess = false;
    std::string guess;
    Pips pips;
    std::string attempts_left;
    std::string score_title;
    std::string guess_count;
    std::string best_score;
    /// The best accuracy and the champion. In a daily round, today's result and the streak.
    std::array<Figure, 2> standing;
    /// A daily round has ended, and can be shared or replayed.
    bool offers_sharing = false;
    std::string status;
    CommandStates commands;
};

[[nodiscard]] State state_of(const Game& game, const Remark& remark);

} // namespace parlor::game
