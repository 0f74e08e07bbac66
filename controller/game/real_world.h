#pragma once

#include "model/game/game.h"

namespace parlor::game {

/// Real chance, and the local date.
[[nodiscard]] World real_world();

} // namespace parlor::game
