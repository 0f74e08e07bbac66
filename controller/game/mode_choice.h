#pragma once

#include "model/game/rules/game_mode.h"

#include <string>
#include <vector>

namespace parlor::game {

/// What the two lists show by which a game and its difficulty are chosen.
struct ModeChoice {
    GameMode chosen{GameKind::classic, Difficulty::classic};
    /// The difficulties that the chosen game has.
    std::vector<Difficulty> offered;
};

[[nodiscard]] inline ModeChoice mode_choice(GameMode chosen) {
    ModeChoice choice{chosen};
    for (const Difficulty difficulty : all_difficulties) {
        if (is_offered({chosen.game, difficulty})) {
            choice.offered.push_back(difficulty);
        }
    }
    return choice;
}

} // namespace parlor::game
