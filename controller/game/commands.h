#pragma once

#include "controller/shell/command_table.h"
#include "model/game/rules/game_mode.h"

namespace parlor::game {

enum class Command {
    start,
    submit,
    hint,
    give_up,
    review,
    change_name,
    classic_game,
    one_lie,
    bulls_and_cows,
    easy,
    classic,
    hard,
    expert,
    daily,
    copy_result,
    friends_number,
    swap_roles,
    scores,
    free_mistakes,
    mute,
    full_screen,
};

[[nodiscard]] Command command_for(GameKind game);
[[nodiscard]] Command command_for(Difficulty difficulty);
[[nodiscard]] WindowText window_text();
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::game
