#pragma once

#include "controller/shell/command_table.h"

namespace parlor::game {

/// The menu items that choose a game or a difficulty carry that value in place of one of these.
enum class Command {
    start,
    submit,
    hint,
    cross_off,
    give_up,
    review,
    change_name,
    daily,
    replay_daily,
    copy_result,
    friends_number,
    swap_roles,
    scores,
    free_mistakes,
    mute,
    full_screen,
};

[[nodiscard]] WindowText window_text();
/// The first three are those of `all_games`.
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::game
