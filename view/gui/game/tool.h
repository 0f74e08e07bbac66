#pragma once

#include "view/gui/shell/shell.h"

namespace parlor::game {

[[nodiscard]] Tool tool();

} // namespace parlor::game
