#include "controller/shell/command_table.h"

#include "controller/shell/language/language.h"
#include "controller/shell/language_choice.h"
#include "controller/shell/words.h"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>

namespace parlor {
namespace {

constexpr auto file_menu = N_("&File");
constexpr auto tools_menu = N_("Too&ls");
constexpr auto help_menu = N_("&Help");

CommandRow language_row(std::size_t place) {
    const bool is_system = place == 0;
    return {.id = static_cast<LanguageChoice>(place),
            .menu = tools_menu,
            .label = is_system ? tr("Same as the &System") : offered_languages()[place - 1].name,
            .help = tr("Choose the language of Parlor's windows"),
            .kind = CommandKind::radio,
            .submenu = tr("La&nguage"),
            .after_separator = is_system};
}

std::vector<CommandRow> shell_rows(const std::vector<WindowText>& windows) {
    using enum ShellCommand;
    // clang-format off
    std::vector<CommandRow> rows = {
        {.id = close, .menu = file_menu, .label = tr("&Close"), .shortcut = "Ctrl+W",
         .help = tr("Close this window"), .after_separator = true},
        {quit, file_menu, tr("&Quit"), "Ctrl+Q", tr("Close every window"), tr("E&xit")}};
    for (std::size_t place = 0; place < windows.size(); ++place) {
        rows.push_back({.id = static_cast<OpenWindow>(place), .menu = tools_menu,
                        .label = windows[place].name, .shortcut = fmt::format("Ctrl+{}", place),
                        .help = windows[place].purpose, .after_separator = place == 1});
    }
    for (std::size_t place = 0; place <= offered_languages().size(); ++place) {
        rows.push_back(language_row(place));
    }
    rows.insert(rows.end(), {
        {help, help_menu, tr("&How It Works"), "F1", tr("Show this window's rules and keys")},
        {shortcuts, help_menu, tr("&Keyboard Shortcuts"), "F2", tr("List this window's keys")},
        {about, help_menu, tr("&About"), "", tr("Show the version and the licences")}});
    // clang-format on
    return rows;
}

WindowText home_text(const std::vector<WindowText>& tools) {
    std::string list;
    for (const WindowText& tool : tools) {
        list += shell_words::tool_and_purpose("tool"_a = plain_label(tool.name),
                                              "purpose"_a = tool.purpose) +
                "\n";
    }
    return {.word = "home",
            .name = tr("&Home"),
            .purpose = tr("Show the home window"),
            .title = shell_words::parlor,
            .other_keys = {{tr("Tab, Enter"), tr("Choose a tool and open it")}},
            .help = {{shell_words::welcome, shell_words::how_to_begin("tools"_a = list)}}};
}

} // namespace

std::vector<WindowText> all_windows(std::vector<WindowText> tools) {
    tools.insert(tools.begin(), home_text(tools));
    const std::vector<CommandRow> shared = shell_rows(tools);
    for (WindowText& window : tools) {
        window.commands.insert(window.commands.end(), shared.begin(), shared.end());
        std::stable_partition(window.commands.begin(), window.commands.end(),
                              [](const CommandRow& row) { return row.menu == file_menu(); });
    }
    return tools;
}

bool is_shell_command(CommandId command) {
    return command.as<ShellCommand>() || command.as<OpenWindow>() || command.as<LanguageChoice>();
}

std::vector<KeyHelp> keys_of(const WindowText& window) {
    std::vector<KeyHelp> keys = window.other_keys;
    // The tool's own keys matter most, so they come before the shell's.
    for (const bool of_shell : {false, true}) {
        for (const CommandRow& row : window.commands) {
            if (!row.shortcut.empty() && is_shell_command(row.id) == of_shell) {
                keys.push_back({row.shortcut, row.help});
            }
        }
    }
    for (KeyHelp& key : keys) {
        key.keys = key_names(key.keys);
    }
    return keys;
}

std::string key_names(std::string shortcut) {
    boost::replace_first(shortcut, "Ctrl", NC_("key", "Ctrl")());
    boost::replace_first(shortcut, "Shift", NC_("key", "Shift")());
    return shortcut;
}

std::string plain_label(std::string_view label) {
    std::string plain(label);
    std::erase(plain, '&');
    // French puts a no-break space before a colon.
    for (const std::string_view end : {":", "\u00A0"}) {
        if (plain.ends_with(end)) {
            plain.erase(plain.rfind(end));
        }
    }
    return plain;
}

} // namespace parlor
