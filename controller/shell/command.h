#pragma once

#include "controller/game/game_command.h"
#include "controller/password/password_command.h"
#include "controller/translator/translator_command.h"

#include <string_view>
#include <variant>
#include <vector>

namespace parlor {

enum class WindowId { home, game, translator, password };

/// The commands that every window has.
enum class ShellCommand { home, game, translator, password, close, quit, help, shortcuts, about };

using CommandId = std::variant<ShellCommand, GameCommand, TranslatorCommand, PasswordCommand>;

enum class CommandKind { action, check, radio };

/// One row of the command table. In every text, & marks the mnemonic.
struct Command {
    CommandId id;
    std::string_view menu;
    std::string_view label;
    /// Such as "Ctrl+Shift+C"; may be empty.
    std::string_view shortcut;
    /// Shown in the status bar and in Keyboard Shortcuts.
    std::string_view help;
    /// The label of its button, if it has one.
    std::string_view button = {};
    CommandKind kind = CommandKind::action;
    std::string_view submenu = {};
    bool after_separator = false;
};

/// A key and what it does.
struct KeyHelp {
    std::string_view keys;
    std::string_view help;
};

/// All the fixed words of one window.
struct WindowText {
    std::string_view title;
    std::vector<Command> commands;
    /// The labels of its boxes, lists and check boxes, so that their mnemonics are checked too.
    std::vector<std::string_view> field_labels;
    /// Keys that a control handles itself, such as Enter.
    std::vector<KeyHelp> other_keys;
    /// What F1 shows above the keys: plain paragraphs.
    std::string_view rules;
};

} // namespace parlor
