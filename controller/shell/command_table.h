#pragma once

#include "controller/shell/command.h"
#include "controller/shell/language/text.h"

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// The commands that every window has.
enum class ShellCommand { close, quit, help, shortcuts, about };
/// Opens the window that has this place in `all_windows`.
enum class OpenWindow { home };

enum class CommandKind { action, check, radio };

/// One row of the command table. In every text, & marks the mnemonic.
struct CommandRow {
    CommandId id;
    std::string menu;
    std::string label;
    /// Such as "Ctrl+Shift+C"; may be empty.
    std::string shortcut;
    /// Shown in the status bar and in Keyboard Shortcuts.
    std::string help;
    /// The label of its button, if it has one.
    std::string button = {};
    CommandKind kind = CommandKind::action;
    std::string submenu = {};
    bool after_separator = false;
};

/// A key and what it does.
struct KeyHelp {
    std::string keys;
    std::string help;
};

/// One screen of F1.
struct HelpTopic {
    std::string heading;
    std::string text;
};

/// A button of the home window that leads straight to something in a tool.
struct Invitation {
    std::string label;
    std::string note;
    /// What the tool's window then runs.
    std::vector<CommandId> commands;
};

enum class FilesTaken { none, one, several };

/// All that the shell knows of a window.
struct WindowText {
    /// Opens it from the command line, and names it in the settings.
    std::string_view word;
    /// Its item in the Tools menu, and that item's help.
    std::string name;
    std::string purpose;
    std::string title;
    std::vector<CommandRow> commands;
    /// Keys that a control handles itself, such as Enter.
    std::vector<KeyHelp> other_keys;
    /// What F1 shows before the keys. The first is a few numbered steps that a child can follow.
    std::vector<HelpTopic> help;
    /// How many may follow its word on the command line. Its frame gets them in `open_files`.
    FilesTaken files = FilesTaken::none;
};

/// The home window and then the tools, each with the shell's rows added to its own.
[[nodiscard]] std::vector<WindowText> all_windows(std::vector<WindowText> tools);

[[nodiscard]] bool is_shell_command(CommandId command);
/// Every key that works in the window.
[[nodiscard]] std::vector<KeyHelp> keys_of(const WindowText& window);
/// "Ctrl+Shift+C", in the words that are printed on the user's keyboard.
[[nodiscard]] std::string key_names(std::string shortcut);
/// A label as it reads on screen: "E&xit" is "Exit", and "Name:" is "Name".
[[nodiscard]] std::string plain_label(std::string_view label);

} // namespace parlor
