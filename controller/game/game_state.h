#pragma once

#include "controller/game/game_command.h"
#include "controller/game/number_line.h"
#include "model/game/game.h"

#include <map>

namespace parlor {

/// What the picture shows.
enum class Mood { waiting, too_low, too_high, puzzled, won, lost };

/// All that the game's window shows.
struct GameState {
    bool playing = false;
    Mood mood = Mood::waiting;
    std::string prompt;
    std::string verdict;
    /// More about the verdict.
    std::string detail;
    /// What the round did to the scores.
    std::string news;
    NumberLine line;
    std::vector<std::string> history;
    std::string attempts_left;

    std::string score_title;
    std::string guess_count;
    std::string best_score;
    std::string champion;

    std::string status;
    /// Only the commands that can change are here.
    std::map<GameCommand, bool> enabled;
    std::map<GameCommand, bool> checked;
};

/// All of the state that follows from the game alone, whatever the last action was.
[[nodiscard]] GameState game_state(const Game& game, const Scores& scores, Difficulty difficulty);

[[nodiscard]] bool can_review(const Game& game);
[[nodiscard]] GameCommand command_for(Difficulty difficulty);

} // namespace parlor
