#pragma once

#include "tests/gui/driver/screen.h"

#include <windows.h>

#include <atomic>

namespace parlor::test {

/// What the program was last asked for, to report if it never answers.
inline std::atomic<const char*> reading_step = "nothing";

/// The visible windows of the processes in a job.
[[nodiscard]] Screen read_windows(HANDLE job);

/// The window's accessible name if its role is alert, or else nothing.
std::string alert_text(HWND window);

} // namespace parlor::test
