#include "controller/password/commands.h"

namespace parlor::password {

std::vector<HelpTopic> help_topics() {
    return {
        {tr("How to check"), tr("Could someone guess your password?\n\n"
                                "1. Type it in the Password box.\n\n"
                                "2. Read the big words: Change it, Weak, Fair or Strong, or what "
                                "the policy wants changed.\n\n"
                                "3. If it is not Strong, press Generate for one that is.\n\n"
                                "4. Press Copy, and paste it where you need it.")},
        {tr("The verdict"),
         tr("The verdict says how hard the password is to guess. Under it are the pieces that a "
            "guesser would build it from, such as a name and a year. Bits count the guesses: each "
            "one more doubles them.")},
        {tr("Breaches"),
         tr("Thieves try the passwords from past data breaches first. Check for Breaches asks the "
            "Pwned Passwords service how often yours has been seen, and first tells you what it "
            "will send.\n\n"
            "To send nothing at all, download the list from haveibeenpwned.com/Passwords, and "
            "choose it under Policy > Breach File. Check Password then searches it too.")},
        {tr("Policies"),
         tr("A policy is a list of rules. Check Password puts a check mark or a cross by each. "
            "Meeting a policy is not strength: Password1234! earns all five marks.\n\n"
            "Standard asks for your minimum length, from 4 to 1,024, a capital letter, a lowercase "
            "letter, a number and a special character. It takes no spaces. NIST, the American "
            "standard, asks only for 15 "
            "characters that are neither common nor breached.\n\n"
            "In the Policy menu you can write policies of your own, export and import them, or "
            "take a "
            "site's.")},
        {tr("Making a password"),
         tr("Generate makes a password that meets the policy. More has three other kinds.\n\n"
            "A Passphrase meets the policy too, and is made of words.\n"
            "A PIN is for a card or a phone.\n"
            "A Wi-Fi Key is easy to read out and to type.\n\n"
            "Under More > Options you can set the length of each.")},
        {tr("Your privacy"),
         tr("A password is never saved or sent anywhere. Only Check for Breaches uses the "
            "network, to send five characters of the password's hash.\n\n"
            "Copy clears the clipboard after 30 seconds, and Hide masks the "
            "password on the screen.")},
    };
}

} // namespace parlor::password
