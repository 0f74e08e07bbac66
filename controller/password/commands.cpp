#include "controller/password/commands.h"

namespace parlor::password {

WindowText window_text() {
    using enum Command;
    constexpr const char* edit = "&Edit";
    constexpr const char* policy = "P&olicy";
    // clang-format off
    return {
        .word = "password",
        .name = "&Password Checker",
        .purpose = "Check and generate passwords",
        .title = "Password Checker – Parlor",
        .commands = {
            {check, edit, "&Check Password", "Ctrl+K", "Check the password against the policy",
             "&Check Password"},
            {generate, edit, "&Generate", "Ctrl+G", "Make a new password, passphrase or PIN",
             "&Generate"},
            {generate_fitting, edit, "Generate a Password That &Fits", "Ctrl+Shift+P",
             "Make a password that meets the policy", "Generate One That Fit&s"},
            {undo_generate, edit, "&Undo Generate", "Ctrl+Z", "Bring back what Generate replaced"},
            {generator_options, edit, "Generator &Options…", "Ctrl+Shift+G",
             "Leave characters out, or set the separator", "Optio&ns…"},
            {.id = copy, .menu = edit, .label = "Cop&y Password", .shortcut = "Ctrl+Shift+C",
             .help = "Copy the password for 30 seconds", .button = "Cop&y",
             .after_separator = true},
            {.id = hide, .menu = edit, .label = "H&ide Password", .shortcut = "Ctrl+H",
             .help = "Hide or show the password", .button = "H&ide", .kind = CommandKind::check},
            {use_standard, policy, "Use &Standard", "Ctrl+Shift+S", "Use the Standard policy"},
            {use_nist, policy, "Use &NIST", "Ctrl+Shift+N", "Use the NIST SP 800-63B-4 policy"},
            {next_policy, policy, "Use Ne&xt Policy", "Ctrl+N", "Use the next policy in the list"},
            {.id = edit_policies, .menu = policy, .label = "&Edit Policies…", .shortcut = "Ctrl+E",
             .help = "Write, paste or change a policy of your own", .after_separator = true},
            {import_policy, policy, "&Import Policy…", "Ctrl+O", "Save and use a policy from a file"},
            {export_policy, policy, "Ex&port Policy…", "Ctrl+S",
             "Write your own policy that is in use to a file"},
            {site_rules, policy, "Site &Rules…", "Ctrl+R", "Use the rules of a web site"},
            {breach_file, policy, "&Breach File…", "Ctrl+B",
             "Choose the file of breached passwords"}},
        .other_keys = {{"Enter", "Check the password"}},
        .help = help_topics()};
    // clang-format on
}

} // namespace parlor::password
