#pragma once

#include "controller/shell/language/text.h"
#include "controller/shell/passwords/password_words.h"
#include "model/audit/listing/listing.h"

namespace parlor::audit::words {

/// Words the audit's own errors, and hands on the rest.
[[nodiscard]] std::string of_error(const std::exception& error);

constexpr auto warning_title = N_("Audit");
constexpr auto progress = N_("Progress");
constexpr auto search_label = N_("&Search:");
constexpr auto table_name = N_("Accounts");
constexpr auto picture = N_("A list of passwords under a magnifying glass");
constexpr auto details_label = N_("&Reasons:");
constexpr auto password_label = N_("Password");
constexpr auto guide_label = N_("Ho&w to export");

constexpr auto invitation = N_("Which of your saved passwords should you change first?");
constexpr auto welcome =
    N_("Export them from your browser or password manager, then open the file or "
       "drop it here. Parlor keeps nothing and sends nothing.");
constexpr auto guide = N_(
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
    "An export is not encrypted. When you close this window, Parlor offers to delete it.");

constexpr auto open_title = N_("Open an Export");
constexpr auto exports = N_("Exports (CSV, JSON)");
constexpr auto breach_title = password_words::breach_file_title;
constexpr auto text_files = N_("Text files");
constexpr auto breach_file_chosen = N_("The breach file will be searched from now on.");
constexpr auto reading = N_("Reading the export…");
constexpr auto still_reading = N_("An export is still being read. Wait for it, or cancel it.");
constexpr auto cancelled = N_("Cancelled.");

// The summary.
constexpr auto no_accounts = N_("The export holds no accounts.");
constexpr auto all_left_out = N_("Every account is left out.");
constexpr auto the_one_not_in_need = N_("The one account does not need a new password.");
constexpr auto none_in_need = NN_("None of the {count} account needs a new password.",
                                  "None of the {count} accounts needs a new password.");
constexpr auto not_judged = NN_("{count} row could not be judged, and may hold a bad password.",
                                "{count} rows could not be judged, and may hold bad passwords.");
constexpr auto the_one_in_need = N_("The one account needs a new password.");
constexpr auto in_need = NN_("{count} of {all} accounts needs a new password.",
                             "{count} of {all} accounts need a new password.");
constexpr auto breaches_not_checked = N_("Breaches were not checked, as there is no breach file.");
constexpr auto breach_file_failed = N_("Breaches were not checked, as the breach file failed.");
constexpr auto set_apart = N_("Set apart: {kinds}.");
[[nodiscard]] CountedText set_apart_count(SetApart label);
constexpr auto without_password = NN_("{count} row without a password was skipped.",
                                      "{count} rows without a password were skipped.");
constexpr auto not_accounts = NN_("{count} row was skipped as a note, a card or a deleted entry.",
                                  "{count} rows were skipped as notes, cards or deleted entries.");
/// Takes the numbers of the {lines}.
[[nodiscard]] CountedText damaged_lines(Damage damage);
constexpr auto assumed_windows_1252 = N_("The export is not UTF-8, so Windows-1252 was assumed.");
[[nodiscard]] CountedText filter_count(Filter filter);
constexpr auto breached_unknown = N_("? breached");
constexpr auto share_of = N_("Share of accounts: {part}");

// The table.
[[nodiscard]] Text heading(Column column);
constexpr auto breached = N_("breached");
constexpr auto reused = NN_("reused {count} time", "reused {count} times");
constexpr auto similar = N_("similar");
constexpr auto weak = N_("weak");
constexpr auto no_problems = NC_("problems", "none");
constexpr auto done = N_("done");
constexpr auto unnamed = N_("(no name)");
constexpr auto user_at = N_("{site} ({user})");
// TRANSLATORS: stands between the items of a list.
constexpr auto list_separator = N_(", ");
constexpr auto list_and_more = NN_("{list} and {count} more", "{list} and {count} more");
[[nodiscard]] Text set_apart_cell(SetApart label);
constexpr auto listed = NN_("{count} account is listed.", "{count} accounts are listed.");
constexpr auto breaches_unknown = N_(
    "Breaches were not checked. Download the list from haveibeenpwned.com/Passwords, and choose it "
    "under File > Breach File.");
constexpr auto none_listed = N_("No account is listed. Change the search, or choose All.");

namespace reasons {
constexpr auto breached = NN_("Breached: this password was seen {count} time in breaches.",
                              "Breached: this password was seen {count} times in breaches.");
constexpr auto reused = N_("Reused: the same password opens {accounts}.");
constexpr auto similar = N_("Similar: the password of {account} is nearly the same, so a thief who "
                            "has one will soon have both.");
constexpr auto weak_as_breached =
    N_("Weak: a breached password is among the first that are tried.");
constexpr auto weak_as_common = N_("Weak: it is built on a common password.");
constexpr auto weak_as_known = N_("Weak: it is built on the user's or the site's name.");
constexpr auto weak_as_words = N_("Weak: it is built on common words or names.");
constexpr auto weak_as_pattern = N_("Weak: it is a run of keys, a sequence or a repeat.");
constexpr auto weak_as_date = N_("Weak: it is built on a date.");
constexpr auto weak_as_short = N_("Weak: it is too short.");
constexpr auto weak_as_pin =
    N_("Weak: this PIN is very short, a run, a repeat, a date or a line of keys, "
       "which are tried first.");
constexpr auto none = N_("No problem was found.");
constexpr auto reference =
    N_("Its password points at another entry, which is judged in its place.");
constexpr auto done = N_("You have marked it as done. Done again takes that back.");
[[nodiscard]] Text set_apart(SetApart label);
constexpr auto hidden =
    N_("A text of this account is hidden, as it holds one of the export's passwords.");
constexpr auto merged = NN_("{count} entry of the export is this one account.",
                            "{count} entries of the export are this one account.");
constexpr auto two_readings =
    N_("LastPass may have written & < > as &amp; &lt; &gt;, so the password "
       "was judged both ways, and the worse is shown.");
} // namespace reasons

constexpr auto copied =
    N_("Copied a new password for 30 seconds. Copying again gives the same one.");
constexpr auto copied_for_rules = N_("Copied a new password that meets the rules of {site}, for 30 "
                                     "seconds. Copying again gives the same one.");
constexpr auto opening = N_("Opening {page}");
constexpr auto no_browser = N_("No browser could be started for {page}");
constexpr auto marked_done = N_("{account} is done.");
constexpr auto marked_not_done = N_("{account} is no longer done.");
constexpr auto left_out = NN_("Left out {count} account.", "Left out {count} accounts.");
constexpr auto brought_back =
    NN_("Brought back {count} account.", "Brought back {count} accounts.");

namespace report {
constexpr auto title = N_("Save Report");
constexpr auto type = N_("CSV files");
constexpr auto file = "password-audit.csv";
constexpr auto saved = N_("Saved \"{file}\". It holds no password.");
constexpr auto times_breached = N_("Times Breached");
constexpr auto reuse_group = N_("Reuse Group");
constexpr auto similar_to = N_("Similar To");
constexpr auto page = N_("Page");
constexpr auto done = NC_("column", "Done");
constexpr auto not_checked = N_("not checked");
constexpr auto yes = N_("yes");
} // namespace report

namespace start_again {
constexpr auto title = N_("Start Again?");
constexpr auto text = N_("Parlor will forget which accounts you have marked as done or left out.");
constexpr auto action = N_("&Start Again");
} // namespace start_again

namespace leaving {
constexpr auto title = N_("Close the Audit?");
constexpr auto text =
    N_("Parlor will forget which accounts you have marked as done or left out, and "
       "any new passwords. File > Save Report keeps the marks.");
constexpr auto action = N_("Close &Anyway");
} // namespace leaving

namespace losing {
constexpr auto title = N_("Forget New Passwords?");
constexpr auto text = NN_(
    "You copied a new password for {count} account that is not marked as done: {accounts}. If a "
    "site has its new password and your browser or manager does not, you will be locked out.",
    "You copied new passwords for {count} accounts that are not marked as done: {accounts}. If a "
    "site has its new password and your browser or manager does not, you will be locked out.");
constexpr auto not_in_export =
    N_("The export that you chose has no such account. Cancel keeps the present list.");
constexpr auto action = N_("Forget &Anyway");
} // namespace losing

namespace closing {
constexpr auto title = N_("Delete the Export?");
constexpr auto text =
    N_("\"{file}\" is unencrypted: anyone who can open it can read your passwords. "
       "Deleting it cannot be undone, and leaves the passwords in your browser or "
       "manager as they are.");
constexpr auto action = N_("&Delete It");
constexpr auto refusal = N_("&Keep It");
} // namespace closing

} // namespace parlor::audit::words
