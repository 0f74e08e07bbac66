#pragma once

#include "view/gui/shell/shell.h"

namespace parlor::pig_latin {

[[nodiscard]] Tool tool();

} // namespace parlor::pig_latin
