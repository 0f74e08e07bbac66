#pragma once

#include "model/text/sentence.h"

#include <array>

namespace parlor::audit::words {

constexpr auto warning_title = "Audit";
constexpr auto progress = "Progress";
constexpr auto search_label = "&Search:";
constexpr auto table_name = "Accounts";
constexpr auto picture = "A list of passwords under a magnifying glass";
constexpr auto details_label = "&Reasons:";
constexpr auto password_label = "Password";
constexpr auto guide_label = "Ho&w to export";

constexpr auto invitation = "Which of your saved passwords should you change first?";
constexpr auto welcome = "Export them from your browser or password manager, then open the file or "
                         "drop it here. Parlor keeps nothing and sends nothing.";
constexpr auto guide =
    "Chrome: menu > Passwords and autofill > Google Password Manager > Settings > Export "
    "passwords.\n"
    "Edge: Settings > Passwords > … > Export passwords.\n"
    "Firefox: menu > Passwords > … > Export Passwords.\n"
    "Safari and Apple Passwords: in Passwords, File > Export All Passwords to File. Safari's own "
    "export is a ZIP; unpack it first.\n\n"
    "1Password: File > Export, and choose CSV.\n"
    "Bitwarden: Tools > Export vault, and choose .csv, or .json that is not encrypted.\n"
    "Dashlane: Settings > Export data > Export to CSV. Unpack it, and open credentials.csv.\n"
    "KeePass 2: File > Export > KeePass CSV (1.x).\n"
    "KeePassXC: Database > Export > CSV File.\n"
    "LastPass: Advanced Options > Export.\n"
    "NordPass: Settings > Export Items.\n"
    "Proton Pass: Settings > Export, and choose CSV.\n"
    "RoboForm: Settings > Account & Data > Export, and choose CSV.\n\n"
    "An export is not encrypted. When you close this window, Parlor offers to delete it.";

constexpr auto open_title = "Open an Export";
constexpr auto exports = "Exports (CSV, JSON)";
constexpr auto breach_title = "Choose the Breach File";
constexpr auto text_files = "Text files";
constexpr auto breach_file_chosen = "The breach file will be searched from now on.";
constexpr auto reading = "Reading the export…";
constexpr auto still_reading = "An export is still being read. Wait for it, or cancel it.";
constexpr auto one_at_a_time = "Please drop one file at a time.";
constexpr auto cancelled = "Cancelled.";

// The summary.
constexpr auto no_accounts = "The export holds no accounts.";
constexpr auto all_left_out = "Every account is left out.";
constexpr Plural none_in_need{"The one account does not need a new password.",
                              "None of the {count} accounts needs a new password."};
constexpr auto the_one_in_need = "The one account needs a new password.";
constexpr Plural in_need{"{count} of {all} accounts needs a new password.",
                         "{count} of {all} accounts need a new password."};
constexpr auto breaches_not_checked = "Breaches were not checked, as there is no breach file.";
constexpr auto breach_file_failed = "Breaches were not checked, as the breach file failed.";
constexpr auto set_apart = "Set apart: {kinds}.";
/// By SetApart.
inline constexpr std::array set_apart_counts{
    Plural{"{count} PIN", "{count} PINs"},
    Plural{"{count} device on a local network", "{count} devices on a local network"},
    Plural{"{count} very long secret", "{count} very long secrets"}};
constexpr Plural without_password{"{count} row without a password was skipped.",
                                  "{count} rows without a password were skipped."};
constexpr Plural not_accounts{"{count} row was skipped as a note, a card or a deleted entry.",
                              "{count} rows were skipped as notes, cards or deleted entries."};
constexpr auto overfull_line =
    "Line {line} has more cells than the header, so its password may have been misread.";
constexpr auto assumed_windows_1252 = "The export is not UTF-8, so Windows-1252 was assumed.";
/// By Filter.
inline constexpr std::array filter_counts{
    "All {count}",  "{count} breached",  "{count} reused",  "{count} similar",
    "{count} weak", "{count} set apart", "{count} left out"};
constexpr auto breached_unknown = "? breached";
constexpr auto share_of = "Share of accounts: {part}";

// The table.
/// By Column.
inline constexpr std::array headings{"Site", "User", "Problems", "Strength", "Name", "Folder"};
constexpr auto group_heading = "Group";
constexpr auto breached = "breached";
constexpr auto reused = "reused {count} times";
constexpr auto similar = "similar";
constexpr auto weak = "weak";
constexpr auto no_problems = "none";
constexpr auto done = "done";
constexpr auto unnamed = "(no name)";
constexpr auto user_at = "{site} ({user})";
/// By SetApart.
inline constexpr std::array set_apart_cells{"set apart: PIN", "set apart: local",
                                            "set apart: long"};
/// By PasswordVerdict.
inline constexpr std::array verdicts{"Change it", "Weak", "Fair", "Strong"};
constexpr Plural listed{"{count} account is listed.", "{count} accounts are listed."};
constexpr auto breaches_unknown =
    "Breaches were not checked. Download the list from haveibeenpwned.com/Passwords, and choose it "
    "under File > Breach File.";
constexpr auto none_listed = "No account is listed. Change the search, or choose All.";

namespace reasons {
constexpr Plural breached{"Breached: this password was seen {count} time in breaches.",
                          "Breached: this password was seen {count} times in breaches."};
constexpr auto reused = "Reused: the same password opens {accounts}.";
constexpr Plural reused_widely{"Reused: the same password opens {accounts} and {count} more.",
                               "Reused: the same password opens {accounts} and {count} more."};
constexpr auto similar = "Similar: the password of {account} is nearly the same, so a thief who "
                         "has one will soon have both.";
constexpr auto weak_as_breached = "Weak: a breached password is among the first that are tried.";
constexpr auto weak_as_common = "Weak: it is built on a common password.";
constexpr auto weak_as_known = "Weak: it is built on the user's or the site's name.";
constexpr auto weak_as_words = "Weak: it is built on common words or names.";
constexpr auto weak_as_pattern = "Weak: it is a run of keys, a sequence or a repeat.";
constexpr auto weak_as_date = "Weak: it is built on a date.";
constexpr auto weak_as_short = "Weak: it is too short.";
constexpr auto none = "No problem was found.";
constexpr auto reference = "Its password points at another entry, which is judged in its place.";
constexpr auto done = "You have marked it as done. Done again takes that back.";
/// By SetApart.
inline constexpr std::array set_apart{
    "Set apart: a PIN is protected by a limit on tries, not by its length.",
    "Set apart: it is a device on a local network.",
    "Set apart: a secret of over 128 characters is a key, not a password."};
constexpr auto merged = "{count} entries of the export are this one account.";
constexpr auto two_readings = "LastPass may have written & < > as &amp; &lt; &gt;, so the password "
                              "was judged both ways, and the worse is shown.";
} // namespace reasons

constexpr auto copied = "Copied a new password for 30 seconds. Copying again gives the same one.";
constexpr auto copied_for_rules = "Copied a new password that meets the rules of {site}, for 30 "
                                  "seconds. Copying again gives the same one.";
constexpr auto not_copied = "The clipboard is busy, so nothing was copied. Please try again.";
constexpr auto opening = "Opening {page}";
constexpr auto no_browser = "No browser could be started for {page}";
constexpr auto marked_done = "{account} is done.";
constexpr auto marked_not_done = "{account} is no longer done.";
constexpr Plural left_out{"Left out {count} account.", "Left out {count} accounts."};
constexpr Plural brought_back{"Brought back {count} account.", "Brought back {count} accounts."};

namespace report {
constexpr auto title = "Save Report";
constexpr auto type = "CSV files";
constexpr auto file = "password-audit.csv";
constexpr auto saved = "Saved \"{file}\". It holds no password.";
inline constexpr std::array more_headings{"Times Breached", "Reuse Group", "Similar To", "Page",
                                          "Done"};
constexpr auto not_checked = "not checked";
constexpr auto yes = "yes";
} // namespace report

namespace start_again {
constexpr auto title = "Start Again?";
constexpr auto text = "Parlor will forget which accounts you have marked as done or left out.";
constexpr auto action = "&Start Again";
} // namespace start_again

namespace leaving {
constexpr auto title = "Close the Audit?";
constexpr auto text = "Parlor will forget which accounts you have marked as done or left out, and "
                      "any new passwords. File > Save Report keeps the marks.";
constexpr auto action = "Close &Anyway";
} // namespace leaving

namespace closing {
constexpr auto title = "Delete the Export?";
constexpr auto text = "\"{file}\" is unencrypted: anyone who can open it can read your passwords. "
                      "Deleting it cannot be undone, and leaves the passwords in your browser or "
                      "manager as they are.";
constexpr auto action = "&Delete It";
constexpr auto refusal = "&Keep It";
} // namespace closing

} // namespace parlor::audit::words
