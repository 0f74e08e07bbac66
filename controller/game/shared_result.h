#pragma once

#include "model/game/scores/daily.h"

namespace parlor::game {

/// Text to share, with a square in the colour of each grade. The record must have a result.
[[nodiscard]] std::string shared_result(const DailyRecord& record);

} // namespace parlor::game
