#pragma once

#include "controller/shell/command.h"

#include <string>

namespace parlor {

/// Something to say in place of opening a window.
struct LaunchReply {
    std::string text;
    int exit_code;
};

/// What the arguments after `parlor` ask for.
[[nodiscard]] std::variant<WindowId, LaunchReply>
read_launch(const std::vector<std::string>& arguments, std::string_view version);

/// The word that opens this window from the command line, and names it in the settings.
[[nodiscard]] std::string_view launch_word(WindowId window);

} // namespace parlor
