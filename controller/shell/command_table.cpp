#include "controller/shell/command_table.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr std::string_view file_menu = "&File";

std::vector<Command> shell_commands() {
    using enum ShellCommand;
    // clang-format off
    return {
        {.id = close, .menu = file_menu, .label = "&Close", .shortcut = "Ctrl+W",
         .help = "Close this window", .after_separator = true},
        {quit, file_menu, "&Quit", "Ctrl+Q", "Close every window", "E&xit"},
        {home, "Too&ls", "&Home", "Ctrl+0", "Show the home window"},
        {.id = game, .menu = "Too&ls", .label = "&Guess the Number", .shortcut = "Ctrl+1",
         .help = "Play the guessing game", .after_separator = true},
        {translator, "Too&ls", "Pig &Latin", "Ctrl+2", "Translate to and from Pig Latin"},
        {password, "Too&ls", "&Password Checker", "Ctrl+3", "Check and generate passwords"},
        {help, "&Help", "&How It Works", "F1", "Show this window's rules and keys"},
        {shortcuts, "&Help", "&Keyboard Shortcuts", "F2", "List this window's keys"},
        {about, "&Help", "&About", "", "Show the version and the licences"},
    };
    // clang-format on
}

WindowText home_text() {
    return {.title = "Parlor",
            .other_keys = {{"Tab, Enter", "Choose a tool and open it"}},
            .rules = "Parlor is three small tools, each in a window of its own: a guessing game, "
                     "a Pig Latin translator, and a password checker and generator.\n\n"
                     "Press F1 in a tool's window for its rules. Parlor never uses the network."};
}

WindowText own_text(WindowId window) {
    switch (window) {
    case WindowId::game:
        return game_text();
    case WindowId::translator:
        return translator_text();
    case WindowId::password:
        return password_text();
    case WindowId::home:
        break;
    }
    return home_text();
}

} // namespace

WindowText text_of(WindowId window) {
    WindowText text = own_text(window);
    std::ranges::copy(shell_commands(), std::back_inserter(text.commands));
    std::stable_partition(text.commands.begin(), text.commands.end(),
                          [](const Command& command) { return command.menu == file_menu; });
    return text;
}

std::vector<KeyHelp> keys_of(const WindowText& window) {
    std::vector<KeyHelp> keys = window.other_keys;
    // The tool's own keys matter most, so they come before the shell's.
    for (const bool of_shell : {false, true}) {
        for (const Command& command : window.commands) {
            if (!command.shortcut.empty() &&
                std::holds_alternative<ShellCommand>(command.id) == of_shell) {
                keys.push_back({command.shortcut, command.help});
            }
        }
    }
    return keys;
}

std::string plain_label(std::string_view label) {
    std::string plain(label);
    std::erase(plain, '&');
    if (plain.ends_with(':')) {
        plain.pop_back();
    }
    return plain;
}

} // namespace parlor
