#include "controller/pig_latin/commands.h"

namespace parlor::pig_latin {

std::vector<HelpTopic> help_topics() {
    return {
        {tr("How to translate"), tr("Pig Latin is a secret way to talk: pig becomes igpay.\n\n"
                                    "1. Type some words in the top box.\n\n"
                                    "2. Press Enter. They appear below in Pig Latin.\n\n"
                                    "3. Press Copy to send them to a friend.\n\n"
                                    "To read what a friend sent, press Swap and then Clear. Paste "
                                    "it in, and press Enter.")},
        {tr("The rules"),
         tr("A word that starts with a vowel takes \"way\": apple becomes appleway.\n\n"
            "In any other word, all before the first vowel moves to the end and takes \"ay\": "
            "strong "
            "becomes ongstray. Y is a consonant as the first letter and a vowel anywhere else.\n\n"
            "Capitals, accents, punctuation and spacing are kept. Numbers, addresses, other "
            "alphabets "
            "and anything like R2D2 or AT&T are left alone.")},
        {tr("Dialects"),
         tr("People speak Pig Latin in different ways, which are called dialects. Options has "
            "another "
            "ending for vowels (appleyay), hyphens (ig-pay), and qu moved as one (eenquay).\n\n"
            "Options also keeps a list of words to leave alone, such as your name.")},
        {tr("Back to English"),
         tr("Swap translates back to English. Parlor works out the dialect from the text, and says "
            "which it chose. Choose one under Options to overrule it.\n\n"
            "Some words can be read in more than one way: asway is both \"as\" and \"was\". Those "
            "are "
            "underlined. Click one, or press F3, then pick a reading from the list or press F4.")},
        {tr("Files and printing"),
         tr("Open a file, or drop it on the window. In Markdown, web pages and subtitles only the "
            "prose is translated. Options > Format says which a text is.\n\n"
            "Print can make a worksheet, and separately its answer key.\n\n"
            "A text of more than 100,000 characters, or with more than 10,000 on one line, is too "
            "long to edit. It is translated straight into a file, and the window shows how it "
            "begins.")},
    };
}

} // namespace parlor::pig_latin
