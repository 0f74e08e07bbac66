#pragma once

#include "model/text/sentence.h"

namespace parlor::shell_words {

constexpr auto parlor = "Parlor";
constexpr auto status = "Status";
constexpr auto choose_a_tool = "Choose a tool. F1 gives help in any window.";
constexpr auto welcome = "Welcome to Parlor";
constexpr auto how_to_begin =
    "1. Click a picture to open a tool.\n\n{tools}\n2. Press F1 there to see how it works.\n\n"
    "3. Press Ctrl+0 to come back here.\n\nParlor never uses the internet.";

constexpr auto usage = "Usage: parlor [{tools}]\nOpens that tool, or the home window.";
constexpr auto one_tool_at_most = "parlor: name one tool at most.";
constexpr auto one_file_at_most = "parlor: name one file at most.";
constexpr auto no_such_tool = "parlor: there is no tool \"{word}\".";

constexpr auto help = "How It Works";
constexpr auto topics = "&Topics";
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
