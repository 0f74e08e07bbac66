#pragma once

#include "tests/gui/driver/screen.h"

#include <windows.h>

namespace parlor::test {

/// The visible windows of the processes in a job.
[[nodiscard]] Screen read_windows(HANDLE job);

} // namespace parlor::test
