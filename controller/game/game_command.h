#pragma once

namespace parlor {

enum class GameCommand {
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

} // namespace parlor
