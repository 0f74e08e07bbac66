#include "controller/shell/launch.h"

#include "controller/shell/command_table.h"

#include <fmt/format.h>

namespace parlor {

std::variant<WindowId, LaunchReply> read_launch(const std::vector<std::string>& arguments,
                                                std::string_view version) {
    constexpr std::string_view usage = "Usage: parlor [game | translate | password]\n"
                                       "Opens that tool, or the home window.";
    if (arguments.empty()) {
        return WindowId::home;
    }
    if (arguments.size() > 1) {
        return LaunchReply{fmt::format("parlor: name one tool at most.\n{}", usage), 2};
    }
    const std::string& word = arguments.front();
    if (word == "--help" || word == "-h") {
        return LaunchReply{std::string(usage), 0};
    }
    if (word == "--version") {
        return LaunchReply{fmt::format("parlor {}", version), 0};
    }
    for (const WindowId window : all_windows) {
        if (word == launch_word(window)) {
            return window;
        }
    }
    return LaunchReply{fmt::format("parlor: there is no tool \"{}\".\n{}", word, usage), 2};
}

std::string_view launch_word(WindowId window) {
    constexpr std::array words = {"home", "game", "translate", "password"};
    return words.at(static_cast<std::size_t>(window));
}

} // namespace parlor
