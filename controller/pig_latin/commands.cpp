#include "controller/pig_latin/commands.h"

namespace parlor::translator {
namespace {

CommandRow suffix_row(Command id, const char* label, const char* help) {
    return {id, "&Options", label, "", help, {}, CommandKind::radio, "Vowel &Suffix"};
}

CommandRow format_row(Command id, const char* label, const char* help) {
    return {id, "&Options", label, "", help, {}, CommandKind::radio, "&Format"};
}

} // namespace

WindowText window_text() {
    using enum Command;
    // clang-format off
    std::vector<CommandRow> commands = {
        {open, "&File", "&Open…", "Ctrl+O", "Translate a text file, a web page or subtitles"},
        {save, "&File", "&Save Translation…", "Ctrl+S", "Save the translation as a file"},
        {save_source, "&File", "Save &Text…", "Ctrl+Shift+T", "Save the text of the upper box"},
        {print, "&File", "&Print…", "Ctrl+P", "Print the translation, both languages or a worksheet"},
        {cancel, "&File", "C&ancel Translating", "", "Stop translating a long text", "C&ancel"},
        {undo, "&Edit", "U&ndo", "Ctrl+Z", "Take back typing, a paste, Clear, Open or Swap"},
        {redo, "&Edit", "Re&do", "Ctrl+Y", "Do again what Undo took back"},
        {.id = cut_selection, .menu = "&Edit", .label = "C&ut", .shortcut = "Ctrl+X",
         .help = "Cut the selected text", .after_separator = true},
        {copy_selection, "&Edit", "C&opy", "Ctrl+C", "Copy the selected text"},
        {paste, "&Edit", "&Paste", "Ctrl+V", "Paste into the upper box"},
        {select_all, "&Edit", "Select &All", "Ctrl+A", "Select all the text of a box"},
        {.id = translate, .menu = "&Edit", .label = "&Translate", .shortcut = "Ctrl+T",
         .help = "Translate the text", .button = "&Translate", .after_separator = true},
        {copy, "&Edit", "Cop&y Translation", "Ctrl+Shift+C", "Copy the translation", "Cop&y"},
        {swap, "&Edit", "&Swap Direction", "Ctrl+R", "Translate the other way", "&Swap"},
        {.id = clear, .menu = "&Edit", .label = "&Clear", .shortcut = "Esc",
         .help = "Empty both boxes; or cancel, while a long text is translated", .button = "&Clear",
         .after_separator = true},
        {.id = next_marked_word, .menu = "&Edit", .label = "Next &Marked Word", .shortcut = "F3",
         .help = "Go to the next word that has other readings", .button = "Next &Marked Word",
         .after_separator = true},
        {next_reading, "&Edit", "Next &Reading", "F4", "Give the word at the cursor its next reading"},
        {zoom_in, "&View", "Zoom &In", "Ctrl++", "Make the text larger, as Ctrl with the wheel does"},
        {zoom_out, "&View", "Zoom &Out", "Ctrl+-", "Make the text smaller"},
        {normal_size, "&View", "&Normal Size", "", "Give the text its usual size"},
        {as_you_type, "&Options", "Translate as You &Type", "Ctrl+L",
         "Translate without waiting for Enter", {}, CommandKind::check},
        suffix_row(suffix_way, "&way (appleway)", "End words that start with a vowel in way"),
        suffix_row(suffix_yay, "&yay (appleyay)", "End words that start with a vowel in yay"),
        suffix_row(suffix_ay, "&ay (appleay)", "End words that start with a vowel in ay"),
        {hyphenated, "&Options", "&Hyphenate (ig-pay)", "", "Put a hyphen before each ending", {},
         CommandKind::check},
        {qu_as_one, "&Options", "Move &qu as One (eenquay)", "", "Keep the u with its q", {},
         CommandKind::check},
        {detect, "&Options", "Work Out the &Dialect", "",
         "On the way back to English, tell the dialect from the text", {}, CommandKind::check},
        {kept_words, "&Options", "&Words to Leave Alone…", "Ctrl+K",
         "List words that are never translated"},
        format_row(as_plain, "&Plain Text", "Translate every word"),
        format_row(as_markdown, "&Markdown", "Leave code, addresses and front matter alone"),
        format_row(as_html, "&HTML", "Leave tags, scripts and styles alone"),
        format_row(as_subtitles, "&Subtitles", "Leave the timings of SRT and WebVTT alone"),
    };
    // clang-format on
    return {.word = "translate",
            .name = "Pig &Latin",
            .purpose = "Translate to and from Pig Latin",
            .title = "Pig Latin – Parlor",
            .commands = std::move(commands),
            .other_keys = {{"Enter", "Translate the text"},
                           {"Shift+Enter", "Start a new line"},
                           {"Ctrl+Shift+Z", "Redo"}},
            .help = help_topics(),
            .opens_files = true};
}

} // namespace parlor::translator
