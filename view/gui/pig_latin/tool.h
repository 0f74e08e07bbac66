#pragma once

#include "view/gui/shell/shell.h"

namespace parlor::translator {

[[nodiscard]] Tool tool();

} // namespace parlor::translator
