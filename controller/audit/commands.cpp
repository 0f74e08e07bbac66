#include "controller/audit/commands.h"

#include "controller/shell/passwords/password_words.h"

namespace parlor::audit {
namespace {

CommandRow filter_row(Command id, std::string label, std::string shortcut, std::string help) {
    return {id, tr("&View"),       std::move(label), std::move(shortcut), std::move(help),
            {}, CommandKind::radio};
}

CommandRow sort_row(Command id, std::string label, std::string help) {
    CommandRow row = filter_row(id, std::move(label), "", std::move(help));
    row.submenu = tr("S&ort By");
    return row;
}

} // namespace

WindowText window_text() {
    using enum Command;
    constexpr auto check = CommandKind::check;
    const std::string file = tr("&File");
    const std::string edit = tr("&Edit");
    const std::string copy = tr("&Copy a New Password");
    std::vector<CommandRow> commands = {
        {open, file, tr("&Open an Export…"), "Ctrl+O", tr("Audit a file of exported passwords"),
         tr("&Open an Export…")},
        {cancel, file, tr("C&ancel Reading"), "", tr("Stop reading the export"), tr("C&ancel")},
        {breach_file, file, tr("&Breach File…"), "Ctrl+B", password_words::breach_file_help},
        {save_report, file, tr("&Save Report…"), "Ctrl+S",
         tr("Save the list, with no password in it")},
        {copy_new_password, edit, copy, "Ctrl+G",
         tr("Copy a password made for this site, for 30 seconds"), copy},
        {open_site, edit, tr("Open the S&ite"), "Ctrl+Shift+O",
         tr("Open this site in your browser"), tr("Open the S&ite")},
        {show_password, edit, tr("Show &Password"), "Ctrl+H",
         tr("Show or hide this account's password"), tr("Show &Password"), check},
        {done, edit, tr("&Done"), "Ctrl+Shift+D", tr("Tick this account off, or take that back"),
         tr("&Done")},
        {.id = leave_out,
         .menu = edit,
         .label = tr("&Leave Out the Account"),
         .shortcut = "Ctrl+Shift+L",
         .help = tr("Leave this account out, or bring it back"),
         .kind = check,
         .after_separator = true},
        {leave_out_folder,
         edit,
         tr("Leave Out Its F&older"),
         "",
         tr("Leave this account's folder out, or bring it back"),
         {},
         check},
        {.id = find,
         .menu = edit,
         .label = tr("&Find"),
         .shortcut = "Ctrl+F",
         .help = tr("Search the sites, names, users and folders"),
         .after_separator = true},
        filter_row(show_all, tr("&All"), "F5", tr("List all accounts")),
        filter_row(show_breached, tr("&Breached"), "F6", tr("List the breached accounts")),
        filter_row(show_reused, tr("&Reused"), "F7", tr("List the accounts that share a password")),
        filter_row(show_similar, tr("&Similar"), "F8",
                   tr("List the accounts with similar passwords")),
        filter_row(show_weak, tr("&Weak"), "F9", tr("List the accounts with a weak password")),
        filter_row(show_set_apart, tr("Se&t Apart"), "",
                   tr("List the PINs, local devices and long secrets")),
        filter_row(show_left_out, tr("&Left Out"), "", tr("List the accounts that you left out")),
        sort_row(sort_by_site, tr("&Site"), tr("Sort by site")),
        sort_row(sort_by_user, tr("&User"), tr("Sort by user")),
        sort_row(sort_by_problems, tr("&Problems"), tr("Put the worst first")),
        sort_row(sort_by_strength, tr("S&trength"), tr("Put the weakest first")),
        sort_row(sort_by_name, tr("&Name"), tr("Sort by name")),
        sort_row(sort_by_folder, tr("&Folder"), tr("Sort by folder")),
        {reverse_order,
         tr("&View"),
         tr("Re&verse the Order"),
         "Ctrl+Shift+R",
         tr("Sort the other way"),
         {},
         check},
    };
    return {.word = "audit",
            .name = tr("&Audit"),
            .purpose = tr("See which saved passwords to change first"),
            .title = tr("Audit – Parlor"),
            .commands = std::move(commands),
            .other_keys = {{tr("Up, Down"), tr("Choose an account in the table")},
                           {tr("Enter"), tr("Go from the search box to the table")},
                           {tr("Esc"), tr("Stop reading, or empty the search box")}},
            .help = help_topics(),
            .opens_files = true};
}

} // namespace parlor::audit
