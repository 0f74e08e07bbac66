#pragma once

#include "model/game/scores/scores.h"
#include "model/storage/settings.h"

// How scores are written in the settings. docs/settings.md describes the format.
namespace parlor {

[[nodiscard]] Scores read_scores(const Settings& settings, GameMode mode);
/// Leaves alone any key that it does not know.
void write_scores(Settings& settings, GameMode mode, const Scores& scores);
/// False if `key` is one of the scores' and its value cannot be read.
[[nodiscard]] bool is_sound_score_value(const std::string& key, const std::string& value);

} // namespace parlor
