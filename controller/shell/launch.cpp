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
        tools = in_turn(
            {tools, std::string(tool->word) + (tool->files == FilesTaken::several ? " [FILE...]"
                                               : tool->files == FilesTaken::one   ? " [FILE]"
                                                                                  : "")},
            " | ");
    }
    const std::string usage = fmt::format(how_to_launch, "tools"_a = tools);
    const std::string& word = arguments.front();
    const auto named = std::ranges::find(windows, word, &WindowText::word);
    const auto window = static_cast<OpenWindow>(named - windows.begin());
    if (arguments.size() > 1 && named != windows.end() && named->files != FilesTaken::none) {
        if (arguments.size() > 2 && named->files == FilesTaken::one) {
            return LaunchReply{in_turn({one_file_at_most, usage}, "\n"), 2};
        }
        if (arguments[1] == "--help" || arguments[1] == "-h") {
            return LaunchReply{usage, 0};
        }
        Launch launch{window};
        std::transform(arguments.begin() + 1, arguments.end(), std::back_inserter(launch.files),
                       path_from_utf8);
        return launch;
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
