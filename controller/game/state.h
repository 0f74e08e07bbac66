#pragma once

#include "controller/game/commands.h"
#include "controller/game/search_state.h"
#include "model/game/game.h"

namespace parlor::game {

/// What the last action has to say, which the game itself does not remember.
struct Remark {
    Mood mood = Mood::waiting;
    std::string headline;
    std::string detail;
    /// What the guess box holds.
    std::string guess;
    std::string notice;
    /// The count returns to 0 once a new champion has been named.
    bool resets_count = false;
};

/// All that the window shows.
struct State {
    SearchState search;
    bool can_guess = false;
    std::string guess;
    std::string attempts_left;
    std::string score_title;
    std::string guess_count;
    std::string best_score;
    std::string champion;
    std::string status;
    CommandStates commands;
};

[[nodiscard]] State state_of(const Game& game, const Remark& remark);

} // namespace parlor::game
