#include "controller/translator/translator_text.h"

#include "controller/shell/command_table.h"

namespace parlor {
namespace {

constexpr std::string_view translator_rules =
    "A word that starts with a vowel takes \"way\": apple becomes appleway. In any other word, all "
    "before the first vowel moves to the end and takes \"ay\": strong becomes ongstray. Y is a "
    "consonant as the first letter and a vowel anywhere else.\n\n"
    "Capitals, accents, punctuation and spacing are kept. Numbers, addresses, other alphabets and "
    "anything like R2D2 or AT&T are left alone. The status bar explains the word at the caret.\n\n"
    "Options has the dialects: another suffix for vowels, hyphens (ig-pay), qu moved as one "
    "(eenquay), and words of your own to leave alone.\n\n"
    "Swap translates back to English, in the dialect you have chosen. Some words can be read in "
    "more than one way: asway is both \"as\" and \"was\". Those are underlined. Put the caret in "
    "one, or press F3, then pick a reading from the list or press F4.\n\n"
    "Open a text file, or drop it on the window. A text of more than 100,000 characters, or with "
    "more than 10,000 on one line, is too long to edit. Opened or pasted, it is translated "
    "straight "
    "into a file, and the window shows how it begins.";

Command suffix_command(TranslatorCommand id, std::string_view label, std::string_view help) {
    return {id, "&Options", label, "", help, {}, CommandKind::radio, "Vowel &Suffix"};
}

} // namespace

WindowText translator_text() {
    using enum TranslatorCommand;
    // clang-format off
    std::vector<Command> commands = {
        {open, "&File", "&Open…", "Ctrl+O", "Translate a text file"},
        {save, "&File", "&Save Translation…", "Ctrl+S", "Save the translation as a text file"},
        {cancel, "&File", "C&ancel Translating", "", "Stop translating a long text", "C&ancel"},
        {translate, "&Edit", "&Translate", "Ctrl+T", "Translate the text", "&Translate"},
        {copy, "&Edit", "Cop&y Translation", "Ctrl+Shift+C", "Copy the translation", "Cop&y"},
        {swap, "&Edit", "&Swap Direction", "Ctrl+R", "Translate the other way", "&Swap"},
        {.id = clear, .menu = "&Edit", .label = "&Clear", .shortcut = "Esc",
         .help = "Empty both boxes; or cancel, while a long text is translated", .button = "&Clear",
         .after_separator = true},
        {undo, "&Edit", "&Undo", "Ctrl+Z", "Bring back what Clear, Open or Swap replaced"},
        {.id = next_marked_word, .menu = "&Edit", .label = "Next &Marked Word", .shortcut = "F3",
         .help = "Go to the next word that has other readings", .button = "Next &Marked Word",
         .after_separator = true},
        {next_reading, "&Edit", "Next &Reading", "F4", "Give the word at the caret its next reading"},
        {as_you_type, "&Options", "Translate as You &Type", "Ctrl+L",
         "Translate without waiting for Enter", {}, CommandKind::check},
        suffix_command(suffix_way, "&way (appleway)", "End words that start with a vowel in way"),
        suffix_command(suffix_yay, "&yay (appleyay)", "End words that start with a vowel in yay"),
        suffix_command(suffix_ay, "&ay (appleay)", "End words that start with a vowel in ay"),
        {hyphenated, "&Options", "&Hyphenate (ig-pay)", "", "Put a hyphen before each ending", {},
         CommandKind::check},
        {qu_as_one, "&Options", "Move &qu as One (eenquay)", "", "Keep the u with its q", {},
         CommandKind::check},
        {kept_words, "&Options", "&Words to Leave Alone…", "Ctrl+K",
         "List words that are never translated"},
    };
    // clang-format on
    return {.title = "Pig Latin – Parlor",
            .commands = std::move(commands),
            .field_labels = {english_label, pig_latin_label, readings_label},
            .other_keys = {{"Enter", "Translate the text"}, {"Shift+Enter", "Start a new line"}},
            .rules = translator_rules};
}

} // namespace parlor
