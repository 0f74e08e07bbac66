#include "controller/password/commands.h"

#include "controller/shell/passwords/password_words.h"

namespace parlor::password {

WindowText window_text() {
    using enum Command;
    const std::string edit = tr("&Edit");
    const std::string policy = tr("P&olicy");
    const std::string check_label = tr("&Check Password");
    const std::string make = tr("Ge&nerate");
    // clang-format off
    return {
        .word = "password",
        .name = tr("&Password Checker"),
        .purpose = tr("Check and generate passwords"),
        .title = tr("Password Checker – Parlor"),
        .commands = {
            {check, edit, check_label, "Ctrl+K", tr("Check the password against the policy"),
             check_label},
            {check_for_breaches, edit, password_words::check_for_breaches, "Ctrl+Shift+B",
             password_words::check_for_breaches_help, password_words::check_for_breaches},
            {cancel, edit, tr("Cance&l the Breach Check"), "", tr("Stop waiting for the answer"),
             tr("Cancel")},
            {.id = copy, .menu = edit, .label = tr("Cop&y Password"), .shortcut = "Ctrl+Shift+C",
             .help = tr("Copy the password for 30 seconds"), .button = tr("Cop&y"),
             .after_separator = true},
            {.id = hide, .menu = edit, .label = tr("H&ide Password"), .shortcut = "Ctrl+H",
             .help = tr("Hide or show the password"), .button = tr("H&ide"),
             .kind = CommandKind::check},
            {generate, make, tr("Pass&word"), "Ctrl+G", tr("Make a password that meets the policy"),
             tr("&Generate")},
            {generate_passphrase, make, tr("Passph&rase"), "Ctrl+Shift+P",
             tr("Make a password of random words")},
            {generate_pin, make, tr("P&IN"), "Ctrl+Shift+I", tr("Make a PIN for a card or a phone")},
            {generate_key, make, tr("Wi-Fi &Key"), "Ctrl+Shift+W",
             tr("Make a key that is easy to read out and to type")},
            {.id = generator_options, .menu = make, .label = tr("&Options…"),
             .shortcut = "Ctrl+Shift+G", .help = tr("Set lengths, or leave characters out"),
             .after_separator = true},
            {undo_generate, make, tr("&Undo Generate"), "Ctrl+Z",
             tr("Bring back what Generate replaced")},
            {use_standard, policy, tr("&Standard"), "Ctrl+Shift+S", tr("Use the Standard policy"),
             "", CommandKind::check},
            {use_nist, policy, "&NIST SP 800-63B-4", "Ctrl+Shift+N",
             tr("Use the NIST SP 800-63B-4 policy"), "", CommandKind::check},
            {.id = edit_policies, .menu = policy, .label = tr("&Edit Policies…"),
             .shortcut = "Ctrl+E", .help = tr("Write, paste or change a policy of your own"),
             .after_separator = true},
            {import_policy, policy, tr("&Import Policy…"), "Ctrl+O",
             tr("Save and use a policy from a file")},
            {export_policy, policy, tr("Ex&port Policy…"), "Ctrl+S",
             tr("Write your own policy that is in use to a file")},
            {site_rules, policy, tr("Site &Rules…"), "Ctrl+R", tr("Use the rules of a web site")},
            {breach_file, policy, tr("&Breach File…"), "Ctrl+B",
             password_words::breach_file_help}},
        .other_keys = {{tr("Enter"), tr("Check the password")},
                       {tr("Esc"), tr("Cancel the check for breaches")}},
        .help = help_topics()};
    // clang-format on
}

} // namespace parlor::password
