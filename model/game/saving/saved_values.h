#pragma once

#include <string>

namespace parlor {

inline constexpr const char* chosen_game_key = "game/chosen";
inline constexpr const char* difficulty_key = "game/difficulty";
inline constexpr const char* free_mistakes_key = "game/free_mistakes";
inline constexpr const char* muted_key = "game/muted";
inline constexpr const char* last_name_key = "game/last_name";
inline constexpr const char* daily_tried_key = "game/daily_tried";
inline constexpr const char* daily_result_key = "game/daily_result";

/// False for one of the game's keys whose value cannot be read.
[[nodiscard]] bool is_sound_game_value(const std::string& key, const std::string& value);

} // namespace parlor
