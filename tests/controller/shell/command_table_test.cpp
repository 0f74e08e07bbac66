#include "controller/shell/command_table.h"

#include <boost/test/unit_test.hpp>

#include <map>
#include <set>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(command_table)

std::string mnemonic_key(std::string_view label) {
    const std::size_t mark = label.find('&');
    return mark == std::string_view::npos
               ? ""
               : std::string("Alt+") + static_cast<char>(std::toupper(label.at(mark + 1)));
}

/// The keys that two different things answer to. A button may share its own command's shortcut.
std::vector<std::string> clashes(const WindowText& window) {
    std::map<std::string, std::set<std::string>> owners;
    const auto add = [&](std::string_view where, std::string_view key, std::string_view owner) {
        if (!key.empty()) {
            owners[std::string(where).append(key)].emplace(owner);
        }
    };
    for (const Command& command : window.commands) {
        add("", command.shortcut, command.label);
        add("", mnemonic_key(command.button), command.label);
        add("", mnemonic_key(command.menu), std::string(command.menu) + " menu");
        add(command.menu, mnemonic_key(command.submenu), command.submenu);
        add(command.submenu.empty() ? command.menu : command.submenu, mnemonic_key(command.label),
            command.label);
    }
    for (const char* key : {"Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+U", "Ctrl+/", "Ctrl+\\",
                            "Ctrl+.", "Ctrl+;", "Ctrl+F1", "Shift+F1"}) {
        add("", key, "GTK, which takes it before the menu does");
    }
    for (const std::string_view label : window.field_labels) {
        add("", mnemonic_key(label), std::string(label) + " field");
    }
    std::vector<std::string> keys;
    for (const auto& [key, names] : owners) {
        if (names.size() > 1) {
            keys.push_back(key);
        }
    }
    return keys;
}

BOOST_AUTO_TEST_CASE(no_two_things_in_a_window_share_a_key) {
    for (const WindowId id : all_windows) {
        for (const std::string& key : clashes(text_of(id))) {
            BOOST_ERROR(text_of(id).title << ": " << key);
        }
    }
    // On GTK a Game menu would take Alt+G from Submit Guess.
    WindowText spoilt = text_of(WindowId::game);
    spoilt.commands.push_back({ShellCommand::about, "&Game", "&New", "", ""});
    BOOST_CHECK(clashes(spoilt) == std::vector<std::string>{"Alt+G"});
}

BOOST_AUTO_TEST_CASE(every_command_has_one_row_with_a_mnemonic_and_help) {
    for (const WindowId id : all_windows) {
        const WindowText window = text_of(id);
        std::set<CommandId> seen;
        for (const Command& command : window.commands) {
            BOOST_TEST_INFO_SCOPE(command.label);
            BOOST_TEST(seen.insert(command.id).second);
            BOOST_TEST(!mnemonic_key(command.label).empty());
            BOOST_TEST(!command.help.empty());
        }
        BOOST_TEST(window.commands.front().menu == "&File");
        BOOST_TEST(window.commands.back().menu == "&Help");
        BOOST_TEST(!window.rules.empty());
    }
}

BOOST_AUTO_TEST_SUITE_END()
