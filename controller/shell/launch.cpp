#include "controller/shell/launch.h"

#include "model/files/paths.h"

#include <algorithm>

namespace parlor {
namespace {

// The command line is English in every language.
constexpr auto how_to_launch = "Usage: parlor [{tools}]\nOpens that tool, or the home window.";
constexpr auto one_tool_at_most = "parlor: name one tool at most.";
constexpr auto one_file_at_most = "parlor: name one file at most.";
constexpr auto no_such_tool = "parlor: there is no tool \"{word}\".";

} // namespace

std::variant<Launch, LaunchReply> read_launch(const std::vector<std::string>& arguments,
                                              const std::vector<WindowText>& windows,
                                              std::string_view version) {
    if (arguments.empty()) {
        return Launch{};
    }
    std::string tools;
    for (auto tool = windows.begin() + 1; tool != windows.end(); ++tool) {
        tools =
            in_turn({tools, std::string(tool->word) + (tool->opens_files ? " [FILE]" : "")}, " | ");
    }
    const std::string usage = fmt::format(how_to_launch, "tools"_a = tools);
    const std::string& word = arguments.front();
    const auto named = std::ranges::find(windows, word, &WindowText::word);
    const auto window = static_cast<OpenWindow>(named - windows.begin());
    if (arguments.size() > 1 && named != windows.end() && named->opens_files) {
        if (arguments.size() > 2) {
            return LaunchReply{in_turn({one_file_at_most, usage}, "\n"), 2};
        }
        if (arguments[1] == "--help" || arguments[1] == "-h") {
            return LaunchReply{usage, 0};
        }
        return Launch{window, path_from_utf8(arguments[1])};
    }
    if (arguments.size() > 1) {
        return LaunchReply{in_turn({one_tool_at_most, usage}, "\n"), 2};
    }
    if (word == "--help" || word == "-h") {
        return LaunchReply{usage, 0};
    }
    if (word == "--version") {
        return LaunchReply{fmt::format("parlor {}", version), 0};
    }
    if (named != windows.end()) {
        return Launch{window};
    }
    return LaunchReply{in_turn({fmt::format(no_such_tool, "word"_a = word), usage}, "\n"), 2};
}

} // namespace parlor
