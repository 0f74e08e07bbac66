#pragma once

#include "controller/shell/command_table.h"

namespace parlor::game {

/// The menu items that choose a game or a difficulty carry that value in place of one of these.
enum class Command {
    start,
    submit,
    hint,
    give_up,
    review,
    change_name,
    daily,
    copy_result,
    friends_number,
    swap_roles,
    scores,
    free_mistakes,
    mute,
    full_screen,
};

[[nodiscard]] WindowText window_text();
[[nodiscard]] std::vector<HelpTopic> help_topics();

} // namespace parlor::game
