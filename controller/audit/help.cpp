#include "controller/audit/commands.h"

namespace parlor::audit {

std::vector<HelpTopic> help_topics() {
    return {
        {tr("How to audit"),
         tr("Which of your saved passwords need changing?\n\n"
            "1. Ask your browser to export its passwords to a file. The Audit window says how.\n\n"
            "2. Press Open an Export, and choose that file.\n\n"
            "3. Start at the top of the list: the worst come first.\n\n"
            "4. When you close the Audit window, let Parlor delete the file.")},
        {tr("The four problems"),
         tr("Breached: thieves already have the password. To check that, download the list from "
            "haveibeenpwned.com/Passwords, and choose it under File > Breach File.\n\n"
            "Reused: another account has the same password.\n\n"
            "Similar: another's is nearly the same, like Rex2019! and rex2020.\n\n"
            "Weak: the Password Checker would say Change it or Weak.")},
        {tr("Changing a password"),
         tr("Choose the account, and press Open the Site. Press Copy a New Password, paste it "
            "there, "
            "and save it in your browser or manager. Then press Done.\n\n"
            "Parlor changes no password itself, and forgets the new ones when the Audit closes. It "
            "asks first if you copied one and did not press Done.")},
        {tr("The list"),
         tr("Entries with the same site, user and password are one account. PINs, devices "
            "on a local network and secrets of over 128 characters are labelled as set apart, "
            "and judged too.\n\n"
            "The chart's buttons filter the table, and a heading sorts it. The View menu "
            "does both. To bring back what you left out, list it with View > Left Out and "
            "use the same command again.\n\n"
            "Save Report writes a list to work through, with no password in it.")},
        {tr("Your privacy"),
         tr("Parlor keeps nothing of the export, and sends nothing.\n\n"
            "Anyone who can open the file can read every password in it, so Parlor "
            "offers to delete it when the Audit closes.")},
    };
}

} // namespace parlor::audit
