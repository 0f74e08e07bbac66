#pragma once

#include "tests/gui/driver/screen.h"

#include <windows.h>

namespace parlor::test {

/// The visible windows of the processes in a job.
[[nodiscard]] Screen read_windows(HANDLE job);

/// The window's accessible name if its role is alert, or else nothing.
std::string alert_text(HWND window);

} // namespace parlor::test
