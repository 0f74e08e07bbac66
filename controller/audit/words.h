#pragma once

#include "controller/shell/language/text.h"
#include "controller/shell/passwords/password_words.h"
#include "model/audit/listing/listing.h"

namespace parlor::audit::words {

/// Words the audit's own errors, and hands on the rest.
[[nodiscard]] std::string of_error(const std::exception& error);

constexpr auto warning_title = N_("Audit");
constexpr auto progress = N_("Progress");
constexpr auto own_progress = N_("Accounts done");
constexpr auto add_export = N_("A&dd…");
constexpr auto search_label = N_("&Search:");
constexpr auto table_name = N_("Accounts");
constexpr auto picture = N_("A list of passwords under a magnifying glass");
constexpr auto details_label = N_("&Reasons:");
constexpr auto filter_label = N_("Lis&t:");
constexpr auto exports_label = N_("Exports:");
constexpr auto instructions_label = N_("Ho&w to export");

constexpr auto invitation = N_("Which of your saved passwords should you change first?");
constexpr auto welcome =
    N_("Export them from each browser or password manager that you use, then open the files or "
       "drop them here. Parlor never saves or sends a password.");
constexpr auto instructions = N_(
    "Chrome: menu > Passwords and autofill > Google Password Manager > Settings > Export "
    "passwords.\n"
    "Edge: Settings > Passwords > … > Export passwords.\n"
    "Firefox: menu > Passwords > … > Export Passwords.\n"
    "Safari: File > Export Browsing Data to File. Apple Passwords: File > Export All Passwords to "
    "File.\n\n"
    "1Password: File > Export on a Mac, or the sidebar's … menu on Windows and Linux. Choose 1PUX "
    "or CSV.\n"
    "Bitwarden: Export vault is under File in the app, Settings in the extension and Tools on the "
    "web. Choose a format that is not encrypted. An organisation's items need an export of their "
    "own.\n"
    "Dashlane: Settings > Export data > Export to CSV.\n"
    "KeePass 2: empty the recycle bin, then File > Export > KeePass CSV (1.x).\n"
    "KeePassXC: Database > Export > CSV File.\n"
    "Keeper: Settings > Export, and choose CSV.\n"
    "LastPass: Advanced Options > Export. Confirm the e-mail that it sends, and export again.\n"
    "NordPass: Settings > Export Items.\n"
    "Proton Pass: Settings > Export, and choose ZIP, not PGP. For CSV, empty the bin first.\n"
    "RoboForm: Settings > Account & Data > Export, and choose CSV.\n\n"
    "Open a ZIP file as it is: unpacking it would leave another copy of your passwords on the "
    "disk. "
    "An export is not encrypted, so Parlor offers to delete it when you close this window.");

constexpr auto open_title = N_("Open an Export");
constexpr auto exports = N_("Exports (CSV, JSON, ZIP, 1PUX)");
constexpr auto breach_file_chosen = N_("The breach file will be searched from now on.");
constexpr auto reading = N_("Reading and comparing…");
constexpr auto still_working = N_("The audit is still at work. Wait for it, or cancel it.");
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
constexpr auto breaches_not_checked = N_("Breaches were not checked.");
constexpr auto some_not_checked = NN_("{count} account was not checked for breaches.",
                                      "{count} accounts were not checked for breaches.");
constexpr auto breach_file_failed = N_("Breaches were not checked, as the breach file failed.");
constexpr auto all_done = N_("All done!");
constexpr auto delete_now =
    N_("Now delete the exports: anyone who opens one can read your passwords.");
constexpr auto done_of = NN_("{count} of {all} done", "{count} of {all} done");
constexpr auto fixed = NN_("You fixed {count} account, as far as the open exports show.",
                           "You fixed {count} accounts, as far as the open exports show.");
constexpr auto outdated =
    N_("If \"{newer}\" takes the place of \"{older}\", remove the older one.");
constexpr auto none_breached = N_("Breaches were checked, and none was found.");
constexpr auto some_breached = NN_("Breaches were checked: {count} account is breached.",
                                   "Breaches were checked: {count} accounts are breached.");
constexpr auto still_in_need =
    NN_("{count} account that was marked as done still has a problem in the newer export.",
        "{count} accounts that were marked as done still have a problem in the newer export.");
constexpr auto source_and_size = N_("{file} ({entries})");
constexpr auto in_source = N_("In \"{file}\": {sentences}");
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
constexpr auto breached_unknown = N_("Breached (not checked)");

// The table.
[[nodiscard]] Text heading(Column column);
constexpr auto breached = N_("breached");
constexpr auto reused = NN_("reused {count} time", "reused {count} times");
constexpr auto reused_in_brief = N_("reused");
constexpr auto similar = N_("similar");
constexpr auto weak = N_("weak");
constexpr auto fails_policy = N_("policy ({rules})");
[[nodiscard]] Text stake_cell(Stake stake);
constexpr auto no_problems = NC_("problems", "none");
constexpr auto done = N_("done");
constexpr auto unnamed = N_("(no name)");
constexpr auto user_at = N_("{site} ({user})");
// TRANSLATORS: stands between the items of a list.
constexpr auto list_separator = N_(", ");
constexpr auto list_and_more = NN_("{list} and {count} more", "{list} and {count} more");
[[nodiscard]] Text set_apart_cell(SetApart label);
constexpr auto listed = NN_("{count} account is listed.", "{count} accounts are listed.");
constexpr auto breaches_unknown = N_("Press Check for Breaches to find out.");
constexpr auto nothing_to_do = N_("No account is left to do.");
constexpr auto none_listed = N_("No account is listed. Change the search, or list them all.");

namespace reasons {
[[nodiscard]] Text important(Stake stake);
constexpr auto breached = NN_("Breached: this password was seen {count} time in breaches.",
                              "Breached: this password was seen {count} times in breaches.");
constexpr auto reused = N_("Reused: the same password opens {accounts}.");
constexpr auto reused_widely = NN_("Reused: the same password opens {count} other account.",
                                   "Reused: the same password opens {count} other accounts.");
constexpr auto differs = N_("\"{file}\" has a different password for this site and user, so one of "
                            "the two may be out of date.");
constexpr auto sharers = N_("The others with this password: {accounts}.");
constexpr auto detail = N_("{heading}: {text}");
constexpr auto similar = N_("Similar: the password of {account} is nearly the same, so a thief who "
                            "has one will soon have both.");
constexpr auto weak_as_breached =
    N_("Weak: a breached password is among the first that are tried.");
constexpr auto weak_as_common = N_("Weak: it is built on a common password.");
constexpr auto weak_as_known = N_("Weak: it is built on the user's or the site's name.");
constexpr auto weak_as_address = N_("Weak: it is built on an address or a telephone number.");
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
constexpr auto done = N_("Done: you have given it a new password. The rest is about the old one.");
[[nodiscard]] Text set_apart(SetApart label);
constexpr auto hidden =
    N_("A text of this account is hidden, as it holds one of the export's passwords.");
constexpr auto merged =
    NN_("{count} saved entry is this one account.", "{count} saved entries are this one account.");
constexpr auto two_readings =
    N_("LastPass may have written & < > as &amp; &lt; &gt;, so the password "
       "was judged both ways, and the worse is shown.");
} // namespace reasons

namespace guide {
constexpr auto old_password = N_("Old password");
constexpr auto new_password = N_("New password");
constexpr auto step = N_("{number}.");
constexpr auto if_refused = N_("Refused by the site?");
constexpr auto saved_it = N_("I Saved It in My &Manager");
} // namespace guide

/// Takes the place of `guide::saved_it`, on the same button.
namespace when_done {
constexpr auto undo = N_("&Mark as Not Done");
} // namespace when_done

constexpr auto copied_old = N_("Copied the old password for 30 seconds.");
constexpr auto copied_new = N_("Copied the new password for 30 seconds.");
constexpr auto meets_rules = N_("It meets the rules of {site}.");
constexpr auto meets_policy = N_("It meets the policy \"{policy}\".");
constexpr auto next = N_("Next is {account}.");
constexpr auto none_on_disk = N_("No export of this audit is left on the disk.");
constexpr auto still_on_disk =
    NN_("{count} export is still on the disk.", "{count} exports are still on the disk.");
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
constexpr auto important = N_("Important");
constexpr auto not_checked = N_("not checked");
constexpr auto yes = N_("yes");
} // namespace report

namespace removing {
constexpr auto title = N_("Remove an Export");
constexpr auto text =
    N_("Which export should be taken out of the audit? Its file stays on the disk.");
constexpr auto label = N_("&Exports:");
} // namespace removing

namespace another {
constexpr auto title = N_("Another New Password");
constexpr auto text = N_("Parlor will make and copy a different password for {account}.");
constexpr auto forgets_the_last = N_("It will forget the one that you took. Go on only if the site "
                                     "refused that one, or you may be locked out.");
constexpr auto label = N_("&Make one that is:");
constexpr auto shorter = NN_("Shorter: {count} character", "Shorter: {count} characters");
constexpr auto letters_and_digits = N_("Letters and digits only");
constexpr auto same_way = N_("Like the last");
constexpr auto by_policy = N_("By the policy \"{policy}\"");
} // namespace another

namespace forgetting {
constexpr auto title = N_("Forget Progress?");
constexpr auto text =
    N_("Parlor will forget which accounts you have marked as done or left out, in every export.");
constexpr auto action = N_("&Forget");
constexpr auto forgotten = N_("No account is marked as done or left out any more.");
} // namespace forgetting

namespace losing {
constexpr auto title = N_("Forget New Passwords?");
constexpr auto text =
    NN_("You took a new password for {count} account that is not marked as done: {accounts}. If a "
        "site has its new password and your browser or manager does not, you will be locked out.",
        "You took new passwords for {count} accounts that are not marked as done: {accounts}. If a "
        "site has its new password and your browser or manager does not, you will be locked out.");
constexpr auto not_in_exports =
    N_("The new list would have no such account. Cancel keeps the present one.");
constexpr auto action = N_("Forget &Anyway");
} // namespace losing

namespace closing {
constexpr auto title = N_("Delete the Export?");
constexpr auto text =
    N_("\"{file}\" is unencrypted: anyone who can open it can read your passwords. "
       "Deleting it cannot be undone, and leaves the passwords in your browser or "
       "manager as they are.");
constexpr auto under_way =
    N_("You have not finished. To go on later, open this file again, or make a new export.");
constexpr auto action = N_("&Delete It");
constexpr auto refusal = N_("&Keep It");
} // namespace closing

} // namespace parlor::audit::words
