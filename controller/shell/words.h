#pragma once

#include "controller/shell/language/text.h"

namespace parlor::shell_words {

constexpr auto parlor = "Parlor";
constexpr auto status = N_("Status");
constexpr auto choose_a_tool = N_("Choose a tool. F1 gives help in any window.");
constexpr auto welcome = N_("Welcome to Parlor");
constexpr auto how_to_begin =
    N_("1. Click a picture to open a tool.\n\n{tools}\n2. Press F1 there to see how it works.\n\n"
       "3. Press Ctrl+0 to come back here.\n\nParlor uses the internet only when you press Check "
       "for Breaches.");
constexpr auto tool_and_purpose = N_("{tool}: {purpose}");

constexpr auto all_files = N_("All files");
constexpr auto one_at_a_time = N_("Please drop one file at a time.");
constexpr auto not_copied = N_("The clipboard is busy, so nothing was copied. Please try again.");

constexpr auto language = N_("Language");
constexpr auto language_changes_later =
    N_("Parlor will use this language the next time that you start it.");

constexpr auto help = N_("How It Works");
constexpr auto topics = N_("&Topics");
constexpr auto shortcuts = N_("Keyboard Shortcuts");
constexpr auto keys = N_("Keys");
constexpr auto action = N_("Action");

namespace about {
constexpr auto title = N_("About Parlor");
constexpr auto icon = N_("Parlor's icon");
constexpr auto description = N_("Guessing games, Pig Latin, and a password checker and audit.");
constexpr auto licence =
    N_("Free software under the MIT licence. The libraries and word lists that "
       "it uses are credited in the third-party notices.");
constexpr auto notices = N_("&Third-Party Notices");
} // namespace about

} // namespace parlor::shell_words
