#pragma once

#include "controller/shell/command_table.h"

#include <filesystem>
#include <variant>

namespace parlor {

/// A window to open, and any files for it.
struct Launch {
    OpenWindow window = OpenWindow::home;
    std::vector<std::filesystem::path> files;
};

/// Something to say in place of opening a window.
struct LaunchReply {
    std::string text;
    int exit_code;
};

/// What the arguments after `parlor` ask for, of `all_windows`.
[[nodiscard]] std::variant<Launch, LaunchReply>
read_launch(const std::vector<std::string>& arguments, const std::vector<WindowText>& windows,
            std::string_view version);

} // namespace parlor
