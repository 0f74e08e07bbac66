#include "controller/pig_latin/commands.h"

#include "controller/pig_latin/words.h"

namespace parlor::pig_latin {
namespace {

CommandRow radio_row(Command id, std::string submenu, std::string label, std::string help) {
    return {id, tr("&Options"),     std::move(label),  "", std::move(help),
            {}, CommandKind::radio, std::move(submenu)};
}

} // namespace

WindowText window_text() {
    using enum Command;
    const std::string file = tr("&File");
    const std::string edit = tr("&Edit");
    const std::string view = tr("&View");
    const std::string options = tr("&Options");
    const std::string suffixes = tr("Vowel &Suffix");
    const std::string formats = tr("&Format");
    const std::string translate_help = tr("Translate the text");
    // clang-format off
    std::vector<CommandRow> commands = {
        {open, file, tr("&Open…"), "Ctrl+O", tr("Translate a text file, a web page or subtitles")},
        {.id = save, .menu = file, .label = tr("&Save Translation (Lower Box)"),
         .shortcut = "Ctrl+S", .help = tr("Save the translation as a file"),
         .after_separator = true},
        {save_as, file, tr("Sav&e Translation As…"), "Ctrl+Shift+S",
         tr("Save the translation under another name")},
        {.id = save_source, .menu = file, .label = tr("Save Your &Text (Upper Box)"),
         .shortcut = "Ctrl+Shift+T", .help = tr("Save the text of the upper box"),
         .after_separator = true},
        {save_source_as, file, tr("Save &Your Text As…"), "",
         tr("Save the text of the upper box under another name")},
        {.id = print, .menu = file, .label = words::print::print, .shortcut = "Ctrl+P",
         .help = tr("Print the translation, both languages or a worksheet"),
         .after_separator = true},
        {cancel, file, tr("C&ancel Translating"), "", tr("Stop translating a long text"),
         tr("C&ancel")},
        {undo, edit, tr("U&ndo"), "Ctrl+Z", tr("Take back typing, a paste, Clear, Open or Swap")},
        {redo, edit, tr("Re&do"), "Ctrl+Y", tr("Do again what Undo took back")},
        {.id = cut_selection, .menu = edit, .label = tr("C&ut"), .shortcut = "Ctrl+X",
         .help = tr("Cut the selected text"), .after_separator = true},
        {copy_selection, edit, tr("C&opy"), "Ctrl+C", tr("Copy the selected text")},
        {paste, edit, tr("&Paste"), "Ctrl+V", tr("Paste into the upper box")},
        {select_all, edit, tr("Select &All"), "Ctrl+A", tr("Select all the text of a box")},
        {.id = find, .menu = edit, .label = tr("&Find…"), .shortcut = "Ctrl+F",
         .help = tr("Find some text in either box"), .after_separator = true},
        {find_next, edit, tr("Find Ne&xt"), "Ctrl+G", tr("Find the same text again")},
        {.id = translate, .menu = edit, .label = tr("&Translate"), .shortcut = "Ctrl+T",
         .help = translate_help, .button = tr("&Translate"), .after_separator = true},
        {copy, edit, tr("Cop&y Translation"), "Ctrl+Shift+C", tr("Copy the translation"),
         tr("Cop&y")},
        {swap, edit, tr("&Swap Direction"), "Ctrl+R", tr("Translate the other way"), tr("&Swap")},
        {.id = clear, .menu = edit, .label = tr("&Clear"), .shortcut = "Esc",
         .help = tr("Empty both boxes; or cancel, while a long text is translated"),
         .button = tr("&Clear"), .after_separator = true},
        {.id = next_marked_word, .menu = edit, .label = tr("Next &Marked Word"), .shortcut = "F3",
         .help = tr("Go to the next word that has other readings"),
         .button = tr("Next &Marked Word"), .after_separator = true},
        {next_reading, edit, tr("Next &Reading"), "F4",
         tr("Give the word at the cursor its next reading")},
        {zoom_in, view, tr("Zoom &In"), "Ctrl++",
         tr("Make the text larger, as Ctrl with the wheel does")},
        {zoom_out, view, tr("Zoom &Out"), "Ctrl+-", tr("Make the text smaller")},
        {normal_size, view, tr("&Normal Size"), "", tr("Give the text its usual size")},
        {as_you_type, options, tr("Translate as You &Type"), "Ctrl+L",
         tr("Translate without waiting for Enter"), {}, CommandKind::check},
        radio_row(suffix_way, suffixes, tr("&way (appleway)"),
                  tr("End words that start with a vowel in way")),
        radio_row(suffix_yay, suffixes, tr("&yay (appleyay)"),
                  tr("End words that start with a vowel in yay")),
        radio_row(suffix_ay, suffixes, tr("&ay (appleay)"),
                  tr("End words that start with a vowel in ay")),
        {hyphenated, options, tr("&Hyphenate (ig-pay)"), "", tr("Put a hyphen before each ending"),
         {}, CommandKind::check},
        {qu_as_one, options, tr("Move &qu as One (eenquay)"), "", tr("Keep the u with its q"), {},
         CommandKind::check},
        {detect, options, tr("Work Out the &Dialect"), "",
         tr("On the way back to English, tell the dialect from the text"), {}, CommandKind::check},
        {kept_words, options, tr("&Words to Leave Alone…"), "Ctrl+K",
         tr("List words that are never translated")},
        radio_row(as_plain, formats, tr("&Plain Text"), tr("Translate every word")),
        radio_row(as_markdown, formats, tr("&Markdown"),
                  tr("Leave code, addresses and front matter alone")),
        radio_row(as_html, formats, tr("&HTML"), tr("Leave tags, scripts and styles alone")),
        radio_row(as_subtitles, formats, tr("&Subtitles"),
                  tr("Leave timings and styles alone")),
    };
    // clang-format on
    return {.word = "translate",
            .name = tr("Pig &Latin"),
            .purpose = tr("Translate to and from Pig Latin"),
            .title = words::title,
            .commands = std::move(commands),
            .other_keys = {{tr("Enter"), translate_help},
                           {tr("Shift+Enter"), tr("Start a new line")},
                           {"Ctrl+Shift+Z", tr("Redo")}},
            .help = help_topics(),
            .files = FilesTaken::one};
}

} // namespace parlor::pig_latin
