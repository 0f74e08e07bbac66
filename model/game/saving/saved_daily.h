#pragma once

#include "model/game/scores/daily.h"
#include "model/storage/settings.h"

// How daily rounds are remembered in the settings. docs/settings.md describes the format.
namespace parlor {

[[nodiscard]] DailyRecord read_daily(const Settings& settings, GameKind game);
void write_daily(Settings& settings, const DailyRecord& record);

[[nodiscard]] bool has_tried_daily(const Settings& settings, GameKind game, Date today);
void use_daily_try(Settings& settings, GameKind game, Date day);
/// Gives the day's try back, when its round ended before any guess.
void return_daily_try(Settings& settings, GameKind game, Date day);

/// False if `key` is one of the dailies' and its value cannot be read.
[[nodiscard]] bool is_sound_daily_value(const std::string& key, const std::string& value);

} // namespace parlor
