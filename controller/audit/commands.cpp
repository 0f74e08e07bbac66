#include "controller/audit/commands.h"

namespace parlor::audit {
namespace {

CommandRow filter_row(Command id, const char* label, std::string shortcut, const char* help) {
    return {id, "&View", label, std::move(shortcut), help, {}, CommandKind::radio};
}

CommandRow sort_row(Command id, const char* label, const char* help) {
    return {id, "&View", label, "", help, {}, CommandKind::radio, "S&ort By"};
}

} // namespace

WindowText window_text() {
    using enum Command;
    constexpr auto check = CommandKind::check;
    // clang-format off
    std::vector<CommandRow> commands = {
        {open, "&File", "&Open an Export…", "Ctrl+O", "Audit a file of exported passwords",
         "&Open an Export…"},
        {cancel, "&File", "C&ancel Reading", "", "Stop reading the export", "C&ancel"},
        {breach_file, "&File", "&Breach File…", "Ctrl+B", "Choose the file of breached passwords"},
        {save_report, "&File", "&Save Report…", "Ctrl+S", "Save the list, with no password in it"},
        {copy_new_password, "&Edit", "&Copy a New Password", "Ctrl+G",
         "Copy a password made for this site, for 30 seconds", "&Copy a New Password"},
        {open_site, "&Edit", "Open the S&ite", "Ctrl+Shift+O", "Open this site in your browser",
         "Open the S&ite"},
        {show_password, "&Edit", "Show &Password", "Ctrl+H", "Show or hide this account's password",
         "Show &Password", check},
        {done, "&Edit", "&Done", "Ctrl+Shift+D", "Tick this account off, or take that back", "&Done"},
        {.id = leave_out, .menu = "&Edit", .label = "&Leave Out the Account", .shortcut = "Ctrl+Shift+L",
         .help = "Leave this account out, or bring it back", .kind = check, .after_separator = true},
        {leave_out_folder, "&Edit", "Leave Out Its F&older", "",
         "Leave this account's folder out, or bring it back", {}, check},
        {.id = find, .menu = "&Edit", .label = "&Find", .shortcut = "Ctrl+F",
         .help = "Search the sites, names, users and folders", .after_separator = true},
        filter_row(show_all, "&All", "F5", "List all accounts"),
        filter_row(show_breached, "&Breached", "F6", "List the breached accounts"),
        filter_row(show_reused, "&Reused", "F7", "List the accounts that share a password"),
        filter_row(show_similar, "&Similar", "F8", "List the accounts with similar passwords"),
        filter_row(show_weak, "&Weak", "F9", "List the accounts with a weak password"),
        filter_row(show_set_apart, "Se&t Apart", "", "List the PINs, local devices and long secrets"),
        filter_row(show_left_out, "&Left Out", "", "List the accounts that you left out"),
        sort_row(sort_by_site, "&Site", "Sort by site"),
        sort_row(sort_by_user, "&User", "Sort by user"),
        sort_row(sort_by_problems, "&Problems", "Put the worst first"),
        sort_row(sort_by_strength, "S&trength", "Put the weakest first"),
        sort_row(sort_by_name, "&Name", "Sort by name"),
        sort_row(sort_by_folder, "&Folder", "Sort by folder"),
        {reverse_order, "&View", "Re&verse the Order", "Ctrl+Shift+R", "Sort the other way", {}, check},
    };
    // clang-format on
    return {.word = "audit",
            .name = "&Audit",
            .purpose = "See which saved passwords to change first",
            .title = "Audit – Parlor",
            .commands = std::move(commands),
            .other_keys = {{"Up, Down", "Choose an account in the table"},
                           {"Enter", "Go from the search box to the table"},
                           {"Esc", "Stop reading, or empty the search box"}},
            .help = help_topics(),
            .opens_files = true};
}

} // namespace parlor::audit
