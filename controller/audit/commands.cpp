#include "controller/audit/commands.h"

#include "controller/audit/words.h"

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
    // clang-format off
    std::vector<CommandRow> commands = {
        {open, file, tr("&Open an Export…"), "Ctrl+O",
         tr("Add a file of exported passwords to the audit"), tr("&Open an Export…")},
        {remove_export, file, tr("&Remove an Export…"), "Ctrl+Shift+W",
         tr("Take an export out of the audit, and leave its file alone"), tr("Remove…")},
        {.id = check_for_breaches, .menu = file, .label = password_words::check_for_breaches,
         .shortcut = "Ctrl+Shift+B", .help = password_words::check_for_breaches_help,
         .button = password_words::check_for_breaches, .after_separator = true},
        {breach_file, file, tr("Breach &File…"), "Ctrl+B", password_words::breach_file_help},
        {cancel, file, tr("C&ancel"), "", tr("Stop reading or checking"), tr("C&ancel")},
        {.id = save_report, .menu = file, .label = tr("&Save Report…"), .shortcut = "Ctrl+S",
         .help = tr("Save the list, with no password in it"), .after_separator = true},
        {delete_exports, file, tr("&Delete the Exports…"), "",
         tr("Delete the files that hold your passwords"), tr("Delete the Exports…")},
        {forget_marks, file, tr("Forget &Progress…"), "",
         tr("Forget which accounts are done or left out")},
        {open_site, edit, tr("Open the S&ite"), "Ctrl+Shift+O",
         tr("Open this site in your browser"), tr("Open the S&ite")},
        {show_old_password, edit, tr("Sho&w the Old Password"), "Ctrl+H",
         tr("Show or hide the password that this account has now"), tr("Show Old"), check},
        {copy_old_password, edit, tr("Co&py the Old Password"), "Ctrl+Shift+K",
         tr("Copy the password that this account has now, for 30 seconds"), tr("Co&py Old")},
        {show_new_password, edit, tr("&Show the New Password"), "Ctrl+Shift+H",
         tr("Show or hide the password made for this site"), tr("Show New"), check},
        {copy_new_password, edit, tr("&Copy the New Password"), "Ctrl+G",
         tr("Copy a password made for this site, for 30 seconds"), tr("&Copy New")},
        {another_password, edit, tr("A&nother New Password…"), "Ctrl+Shift+G",
         tr("Make a different one, if the site refuses the new password"), tr("A&nother…")},
        {done, edit, tr("&Done"), "Ctrl+Shift+D",
         tr("Say that you saved the new password, or take that back"), words::guide::saved_it, check},
        {.id = leave_out, .menu = edit, .label = tr("&Leave Out the Account"),
         .shortcut = "Ctrl+Shift+L", .help = tr("Leave this account out, or bring it back"),
         .kind = check, .after_separator = true},
        {.id = leave_out_folder, .menu = edit, .label = tr("Leave Out Its F&older"),
         .help = tr("Leave this account's folder out, or bring it back"), .kind = check},
        {.id = find, .menu = edit, .label = tr("&Find"), .shortcut = "Ctrl+F",
         .help = tr("Search the sites, names, users and folders"), .after_separator = true},
        filter_row(show_to_do, tr("To &Do"), "Shift+F5", tr("List the accounts that need a new password")),
        filter_row(show_all, tr("&All"), "F5", tr("List all accounts")),
        filter_row(show_breached, tr("&Breached"), "F6", tr("List the breached accounts")),
        filter_row(show_reused, tr("&Reused"), "F7", tr("List the accounts that share a password")),
        filter_row(show_similar, tr("&Similar"), "F8",
                   tr("List the accounts with similar passwords")),
        filter_row(show_weak, tr("&Weak"), "F9", tr("List the accounts with a weak password")),
        filter_row(show_done, tr("Do&ne"), "", tr("List the accounts that are done")),
        filter_row(show_set_apart, tr("Se&t Apart"), "",
                   tr("List the PINs, local devices and long secrets")),
        filter_row(show_left_out, tr("&Left Out"), "", tr("List the accounts that you left out")),
        sort_row(sort_by_site, tr("&Site"), tr("Sort by site")),
        sort_row(sort_by_user, tr("&User"), tr("Sort by user")),
        sort_row(sort_by_problems, tr("&Problems"), tr("Put the worst first")),
        sort_row(sort_by_stake, tr("&What It Protects"), tr("Put e-mail, identity and money first")),
        sort_row(sort_by_strength, tr("S&trength"), tr("Put the weakest first")),
        sort_row(sort_by_name, tr("&Name"), tr("Sort by name")),
        sort_row(sort_by_folder, tr("&Folder"), tr("Sort by folder")),
        sort_row(sort_by_export, tr("&Export"), tr("Sort by where each is saved")),
        {.id = reverse_order, .menu = tr("&View"), .label = tr("Re&verse the Order"),
         .shortcut = "Ctrl+Shift+R", .help = tr("Sort the other way"), .kind = check},
    };
    // clang-format on
    return {.word = "audit",
            .name = tr("&Audit"),
            .purpose = tr("See which saved passwords to change first"),
            .title = tr("Audit – Parlor"),
            .commands = std::move(commands),
            .other_keys = {{tr("Up, Down"), tr("Choose an account in the table")},
                           {tr("Enter"), tr("Go from the search box to the table")},
                           {tr("Esc"), tr("Stop reading or checking, or empty the search box")}},
            .help = help_topics(),
            .files = FilesTaken::several};
}

} // namespace parlor::audit
