#pragma once

#include "model/text/sentence.h"

namespace parlor::shell_words {

constexpr auto parlor = "Parlor";
constexpr auto status = "Status";
constexpr auto choose_a_tool = "Choose a tool. F1 gives help in any window.";
constexpr auto home_rules = "Each of Parlor's tools has a window of its own.\n\n{tools}\n"
                            "Press F1 in a tool's window for its rules. Parlor never uses the "
                            "network.";

constexpr auto usage = "Usage: parlor [{tools}]\nOpens that tool, or the home window.";
constexpr auto one_tool_at_most = "parlor: name one tool at most.";
constexpr auto one_file_at_most = "parlor: name one file at most.";
constexpr auto no_such_tool = "parlor: there is no tool \"{word}\".";

constexpr auto help = "How It Works";
constexpr auto shortcuts = "Keyboard Shortcuts";
constexpr auto keys = "Keys";
constexpr auto action = "Action";

namespace about {
constexpr auto title = "About Parlor";
constexpr auto icon = "Parlor's icon";
constexpr auto licence = "Free software under the MIT licence. The libraries and word lists that "
                         "it uses are credited in the third-party notices.";
constexpr auto notices = "&Third-Party Notices";
} // namespace about

} // namespace parlor::shell_words
