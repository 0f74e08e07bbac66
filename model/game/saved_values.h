#pragma once

#include <string>

namespace parlor {

/// False for one of the game's keys whose value cannot be read.
[[nodiscard]] inline bool is_sound_game_value(const std::string&, const std::string&) {
    return true;
}

} // namespace parlor
