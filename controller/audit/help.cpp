#include "controller/audit/commands.h"

namespace parlor::audit {

std::vector<HelpTopic> help_topics() {
    return {
        {tr("How to audit"), tr("Which of your saved passwords need changing?\n\n"
                                "1. Export the passwords from each browser or manager that you "
                                "use. The Audit window says how.\n\n"
                                "2. Open each file, and press Check for Breaches.\n\n"
                                "3. Start at the top of the list, and follow the steps beside it. "
                                "Your e-mail, identity and money come first.\n\n"
                                "4. When all are done, let Parlor delete the files.")},
        {tr("The four problems"),
         tr("Breached: thieves already have the password. Check for Breaches finds out.\n\n"
            "Reused: another account has the same password.\n\n"
            "Similar: another's is nearly the same, like Rex2019! and rex2020.\n\n"
            "Weak: the Password Checker would say Change it or Weak.")},
        {tr("Changing a password"),
         tr("Open the site. It will ask for the old password, so copy that. Then copy the new one, "
            "and paste it there. If the site refuses it, press Another.\n\n"
            "Save the new password in your browser or manager, and say so with the last button.\n\n"
            "Parlor changes no password itself, and forgets the new ones when the Audit closes. It "
            "asks first if you took one and did not say that you saved it.")},
        {tr("The list"),
         tr("Entries with the same site, user and password are one account, even in two exports. "
            "PINs, devices on a local network and very long secrets are labelled as set apart, "
            "and judged too.\n\n"
            "List chooses which accounts you see, and a heading sorts them. To take back Done or "
            "Leave Out, list those accounts and use the same command again.\n\n"
            "Save Report writes a list to work through, with no password in it.")},
        {tr("Another day"),
         tr("Open the same exports again, and the accounts that you finished are still done.\n\n"
            "Or export afresh. Parlor then judges the new passwords, and says how many you fixed. "
            "Accounts that you left out stay left out.")},
        {tr("Your privacy"),
         tr("Parlor never saves or sends a password. Only Check for Breaches uses the network, to "
            "send five characters of each password's hash.\n\n"
            "It remembers which accounts are done or left out, with their names scrambled. File > "
            "Forget Progress erases that.\n\n"
            "Anyone who can open an export can read every password in it, so Parlor offers to "
            "delete it when the Audit closes.")},
    };
}

} // namespace parlor::audit
