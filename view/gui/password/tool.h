#pragma once

#include "view/gui/shell/shell.h"

namespace parlor::password {

[[nodiscard]] Tool tool();

} // namespace parlor::password
