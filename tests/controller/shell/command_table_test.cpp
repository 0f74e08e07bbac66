#include "controller/audit/commands.h"
#include "controller/game/commands.h"
#include "controller/password/commands.h"
#include "controller/pig_latin/commands.h"
#include "tests/controller/shell/source_tree.h"

#include <regex>
#include <set>

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(command_table)

/// By the name of their folder under controller/.
std::map<std::string, WindowText> windows() {
    const std::vector<std::string> folders = {"shell", "game", "pig_latin", "password", "audit"};
    const std::vector<WindowText> texts =
        all_windows({game::window_text(), pig_latin::window_text(), password::window_text(),
                     audit::window_text()});
    std::map<std::string, WindowText> by_folder;
    for (std::size_t place = 0; place < texts.size(); ++place) {
        by_folder[folders.at(place)] = texts[place];
    }
    return by_folder;
}

std::vector<std::string> labels_in(const std::string& line) {
    static const std::regex with_mnemonic(R"x("([^"]*&\w[^"]*)")x");
    return {std::sregex_token_iterator(line.begin(), line.end(), with_mnemonic, 1), {}};
}

/// The labels with a mnemonic in a folder's words.h. Each dialog's are in a namespace of its own,
/// and the window's are under "".
std::map<std::string, std::vector<std::string>> labels_by_dialog(const std::string& folder) {
    std::map<std::string, std::vector<std::string>> labels;
    std::string dialog;
    for (const std::string& line : lines_of(source_root() / "controller" / folder / "words.h")) {
        if (line.starts_with("namespace ") && line.find("::") == std::string::npos) {
            dialog = line;
        } else if (line.starts_with("} // namespace")) {
            dialog.clear();
        }
        std::ranges::copy(labels_in(line), std::back_inserter(labels[dialog]));
    }
    return labels;
}

std::string mnemonic_key(std::string_view label) {
    const std::size_t mark = label.find('&');
    return mark == std::string_view::npos
               ? ""
               : std::string("Alt+") + static_cast<char>(std::toupper(label.at(mark + 1)));
}

/// The keys that two different things answer to. A button may share its own command's shortcut.
std::vector<std::string> clashes(const std::vector<CommandRow>& rows,
                                 const std::vector<std::string>& labels) {
    std::map<std::string, std::set<std::string>> owners;
    const auto add = [&](std::string_view where, std::string_view key, std::string_view owner) {
        if (!key.empty()) {
            owners[std::string(where).append(key)].emplace(owner);
        }
    };
    for (const CommandRow& row : rows) {
        add("", row.shortcut, row.label);
        add("", mnemonic_key(row.button), row.label);
        add("", mnemonic_key(row.menu), std::string(row.menu) + " menu");
        add(row.menu, mnemonic_key(row.submenu), row.submenu);
        add(row.submenu.empty() ? row.menu : row.submenu, mnemonic_key(row.label), row.label);
    }
    for (const char* key :
         {"Ctrl+U", "Ctrl+/", "Ctrl+\\", "Ctrl+.", "Ctrl+;", "Ctrl+F1", "Shift+F1"}) {
        add("", key, "GTK, which takes it before the menu does");
    }
    // A text box takes these first too, so a row may have one only to do the same.
    add("", "Ctrl+A", "Select &All");
    add("", "Ctrl+C", "C&opy");
    add("", "Ctrl+V", "&Paste");
    add("", "Ctrl+X", "C&ut");
    for (const std::string& label : labels) {
        // "English (preview)" takes the place of "English".
        add("", mnemonic_key(label), label.substr(0, label.find(" (")) + " field");
    }
    std::vector<std::string> keys;
    for (const auto& [key, names] : owners) {
        if (names.size() > 1) {
            keys.push_back(key);
        }
    }
    return keys;
}

BOOST_AUTO_TEST_CASE(every_tool_is_tested_here) {
    for (const std::string& tool : tool_folders()) {
        BOOST_TEST(windows().contains(tool), "add " << tool << " to windows() in this file");
    }
}

BOOST_AUTO_TEST_CASE(no_two_things_in_a_window_share_a_key) {
    for (const auto& [folder, window] : windows()) {
        for (const std::string& key : clashes(window.commands, labels_by_dialog(folder)[""])) {
            BOOST_ERROR(window.title << ": " << key);
        }
    }
    // On GTK a Game menu would take Alt+G from Submit Guess, and a field Alt+Y from Your guess.
    std::vector<CommandRow> spoilt = windows()["game"].commands;
    spoilt.push_back({ShellCommand::about, "&Game", "&New", "", "", "&Yes"});
    BOOST_CHECK((clashes(spoilt, labels_by_dialog("game")[""]) ==
                 std::vector<std::string>{"Alt+G", "Alt+Y"}));
}

/// GTK gives its OK, Cancel and Close buttons these two mnemonics.
BOOST_AUTO_TEST_CASE(no_two_things_in_a_dialog_share_a_key) {
    for (const auto& [folder, window] : windows()) {
        for (auto [dialog, labels] : labels_by_dialog(folder)) {
            labels.insert(labels.end(), {"&OK", "&Cancel"});
            for (const std::string& key :
                 dialog.empty() ? std::vector<std::string>() : clashes({}, labels)) {
                BOOST_ERROR(folder << ", " << dialog << ": " << key);
            }
        }
    }
    BOOST_TEST(labels_by_dialog("password").at("namespace policies {").size() > 10U);
}

/// So the two tests above see every one.
BOOST_AUTO_TEST_CASE(no_view_has_a_label_of_its_own) {
    for_each_line("view/gui", [](const std::filesystem::path& file, const std::string& line) {
        if (line.find('&') != std::string::npos && std::ranges::count(line, '"') == 2) {
            BOOST_TEST(labels_in(line).empty(), file << ": " << line);
        }
    });
}

BOOST_AUTO_TEST_CASE(every_command_has_one_row_with_a_mnemonic_and_help) {
    for (const auto& [folder, window] : windows()) {
        std::set<CommandId> seen;
        for (const CommandRow& row : window.commands) {
            BOOST_TEST_INFO_SCOPE(row.label);
            BOOST_TEST(seen.insert(row.id).second);
            BOOST_TEST(!mnemonic_key(row.label).empty());
            BOOST_TEST(!row.help.empty());
        }
        BOOST_TEST(window.commands.front().menu == "&File");
        BOOST_TEST(window.commands.back().menu == "&Help");
    }
}

BOOST_AUTO_TEST_CASE(help_begins_with_a_few_numbered_steps) {
    for (const auto& [folder, window] : windows()) {
        BOOST_TEST_INFO_SCOPE(folder);
        BOOST_TEST_REQUIRE(!window.help.empty());
        BOOST_TEST(window.help.front().text.find("\n3. ") != std::string::npos);
        for (const HelpTopic& topic : window.help) {
            BOOST_TEST(topic.text.size() < 500U, topic.heading << " would need scrolling");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_key_that_several_tools_have_does_the_same_in_each) {
    // Open, save, undo, find, copy the result, choose the breach file, check for breaches, and say
    // how to generate.
    const std::set<std::string> alike = {"Ctrl+O", "Ctrl+S",       "Ctrl+Z",       "Ctrl+Shift+C",
                                         "Ctrl+B", "Ctrl+Shift+B", "Ctrl+Shift+G", "Ctrl+F"};
    // These differ between tools. None of them may lose anything without asking first.
    const std::map<std::string, std::set<std::string>> learnt = {
        {"Ctrl+E", {"game", "password"}},
        {"Ctrl+G", {"audit", "password", "pig_latin"}},
        {"Ctrl+Shift+S", {"password", "pig_latin"}},
        {"Ctrl+Shift+W", {"audit", "password"}},
        {"F3", {"game", "pig_latin"}},
        {"Ctrl+H", {"audit", "game", "password"}},
        {"Ctrl+K", {"password", "pig_latin"}},
        {"Ctrl+T", {"game", "pig_latin"}},
        {"Ctrl+R", {"game", "password", "pig_latin"}}};
    std::map<std::string, std::set<std::string>> users;
    for (const auto& [folder, window] : windows()) {
        for (const CommandRow& row : window.commands) {
            if (!row.shortcut.empty() && !is_shell_command(row.id)) {
                users[row.shortcut].insert(folder);
            }
        }
    }
    for (const auto& [key, tools] : users) {
        BOOST_TEST((tools.size() == 1 || alike.contains(key) ||
                    (learnt.contains(key) && learnt.at(key) == tools)),
                   key << " means something else in another tool");
    }
}

BOOST_AUTO_TEST_SUITE_END()
