#pragma once

#include "view/gui/shell/shell.h"

namespace parlor::audit {

[[nodiscard]] Tool tool();

} // namespace parlor::audit
