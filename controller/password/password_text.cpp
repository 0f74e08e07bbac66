#include "controller/password/password_text.h"

#include "controller/shell/command_table.h"

namespace parlor {
namespace {

constexpr std::string_view password_rules =
    "Check Password lists the password's characters, and puts a check mark or a cross by each "
    "criterion of the policy in use. Generate makes a password that meets them all, and every "
    "such password is equally likely.\n\n"
    "The Standard policy asks for your minimum length, from 4 to 1,024, and for a capital letter, "
    "a lowercase letter, a number and a special character. It takes no spaces. The NIST policy "
    "asks only for 15 characters that are neither common nor breached. In the Policy menu you can "
    "write policies of your own, or take a site's.\n\n"
    "Check marks are not strength: Password1! earns all five. The meter shows how hard the "
    "password is to guess, and why. With a breach file, each check also says how often it has "
    "been seen in breaches.\n\n"
    "Generator Options sets the length and the characters to leave out, or makes passphrases.\n\n"
    "A password is never saved or sent anywhere. Copy clears the clipboard after 30 seconds.";

} // namespace

WindowText password_text() {
    using enum PasswordCommand;
    namespace labels = password_labels;
    constexpr std::string_view edit = "&Edit";
    constexpr std::string_view policy = "P&olicy";
    // clang-format off
    return {
        .title = "Password Checker – Parlor",
        .commands = {
            {check, edit, "&Check Password", "Ctrl+K", "Check the password against the policy",
             "&Check Password"},
            {generate, edit, "&Generate", "Ctrl+G", "Make a password that meets the policy",
             "&Generate"},
            {generator_options, edit, "Generator &Options…", "Ctrl+Shift+G",
             "Set the length and characters, or make passphrases", "Optio&ns…"},
            {.id = copy, .menu = edit, .label = "Cop&y Password", .shortcut = "Ctrl+Shift+C",
             .help = "Copy the password for 30 seconds", .button = "Cop&y",
             .after_separator = true},
            {.id = hide, .menu = edit, .label = "H&ide Password", .shortcut = "Ctrl+H",
             .help = "Hide or show the password", .kind = CommandKind::check},
            {use_standard, policy, "Use &Standard", "Ctrl+Shift+S", "Use the Standard policy"},
            {use_nist, policy, "Use &NIST", "Ctrl+Shift+N", "Use the NIST SP 800-63B-4 policy"},
            {next_policy, policy, "Use Ne&xt Policy", "Ctrl+N", "Use the next policy in the list"},
            {.id = edit_policies, .menu = policy, .label = "&Edit Policies…", .shortcut = "Ctrl+E",
             .help = "Write, paste or change a policy of your own", .after_separator = true},
            {site_rules, policy, "Site &Rules…", "Ctrl+R", "Use the rules of a web site"},
            {breach_file, policy, "&Breach File…", "Ctrl+B",
             "Choose the file of breached passwords"}},
        .field_labels = {labels::policy, labels::minimum, labels::password, labels::hide,
                         labels::characters},
        .other_keys = {{"Enter", "Check the password"}},
        .rules = password_rules};
    // clang-format on
}

} // namespace parlor
