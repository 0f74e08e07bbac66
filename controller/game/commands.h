#pragma once

#include "controller/shell/command_table.h"
#include "model/game/difficulty.h"

namespace parlor::game {

enum class Command {
    start,
    submit,
    hint,
    give_up,
    review,
    easy,
    classic,
    hard,
    expert,
    daily,
    copy_result,
    swap_roles,
    scores,
    free_mistakes,
    mute,
};

[[nodiscard]] Command command_for(Difficulty difficulty);
[[nodiscard]] WindowText window_text();

} // namespace parlor::game
