#include "controller/translator/commands.h"

#include "controller/translator/words.h"

namespace parlor::translator {
namespace {

CommandRow suffix_row(Command id, std::string_view label, std::string_view help) {
    return {id, "&Options", label, "", help, {}, CommandKind::radio, "Vowel &Suffix"};
}

} // namespace

WindowText window_text() {
    using enum Command;
    // clang-format off
    std::vector<CommandRow> commands = {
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
        suffix_row(suffix_way, "&way (appleway)", "End words that start with a vowel in way"),
        suffix_row(suffix_yay, "&yay (appleyay)", "End words that start with a vowel in yay"),
        suffix_row(suffix_ay, "&ay (appleay)", "End words that start with a vowel in ay"),
        {hyphenated, "&Options", "&Hyphenate (ig-pay)", "", "Put a hyphen before each ending", {},
         CommandKind::check},
        {qu_as_one, "&Options", "Move &qu as One (eenquay)", "", "Keep the u with its q", {},
         CommandKind::check},
        {kept_words, "&Options", "&Words to Leave Alone…", "Ctrl+K",
         "List words that are never translated"},
    };
    // clang-format on
    return {.word = "translate",
            .name = "Pig &Latin",
            .purpose = "Translate to and from Pig Latin",
            .title = "Pig Latin – Parlor",
            .commands = std::move(commands),
            .other_keys = {{"Enter", "Translate the text"}, {"Shift+Enter", "Start a new line"}},
            .rules = words::rules};
}

} // namespace parlor::translator
