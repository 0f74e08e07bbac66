#include "controller/shell/launch.h"

#include "controller/shell/words.h"

#include <algorithm>

namespace parlor {

std::variant<OpenWindow, LaunchReply> read_launch(const std::vector<std::string>& arguments,
                                                  const std::vector<WindowText>& windows,
                                                  std::string_view version) {
    if (arguments.empty()) {
        return OpenWindow::home;
    }
    std::string tools;
    for (auto tool = windows.begin() + 1; tool != windows.end(); ++tool) {
        tools = in_turn({tools, tool->word}, " | ");
    }
    const std::string usage = fmt::format(shell_words::usage, "tools"_a = tools);
    const std::string& word = arguments.front();
    if (arguments.size() > 1) {
        return LaunchReply{in_turn({shell_words::one_tool_at_most, usage}, "\n"), 2};
    }
    if (word == "--help" || word == "-h") {
        return LaunchReply{usage, 0};
    }
    if (word == "--version") {
        return LaunchReply{fmt::format("parlor {}", version), 0};
    }
    if (const auto named = std::ranges::find(windows, word, &WindowText::word);
        named != windows.end()) {
        return static_cast<OpenWindow>(named - windows.begin());
    }
    return LaunchReply{
        in_turn({fmt::format(shell_words::no_such_tool, "word"_a = word), usage}, "\n"), 2};
}

} // namespace parlor
