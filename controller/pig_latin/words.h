#pragma once

#include "controller/shell/language/error_words.h"
#include "controller/shell/language/text.h"
#include "model/pig_latin/translation.h"

namespace parlor::pig_latin::words {

constexpr auto pig_latin = N_("Pig Latin");
constexpr auto title = N_("Pig Latin – Parlor");
constexpr auto translation_of = N_("Translation of {file}");
constexpr auto english_label = N_("E&nglish");
constexpr auto pig_latin_label = N_("&Pig Latin");
constexpr auto english_preview_label = N_("E&nglish (preview)");
constexpr auto pig_latin_preview_label = N_("&Pig Latin (preview)");
constexpr auto readings_label = N_("&Read as:");
constexpr auto progress = N_("Progress");

constexpr auto to_pig_latin = N_("English → Pig Latin");
constexpr auto to_english = N_("Pig Latin → English");
// TRANSLATORS: It stands beside the Swap button.
constexpr auto swap_to_english = N_("to translate into English");
// TRANSLATORS: It stands beside the Swap button.
constexpr auto swap_to_pig_latin = N_("to translate into Pig Latin");
constexpr auto out_of_date = N_("Out of date. Press Enter to translate.");
constexpr auto example = N_("For example, “{before}” becomes “{after}”.");

// These are put into Pig Latin, so they stay English in every language.
constexpr auto example_text = "Three little pigs ate apples";
constexpr auto example_word = "three";

constexpr auto word_split_of = N_("The word at the cursor: {explanation}");
constexpr auto example_split = N_("An example: {explanation}");
constexpr auto part_that_stays = NC_("part of a word", "stays");
constexpr auto part_that_moves = NC_("part of a word", "moves");
constexpr auto part_that_is_added = NC_("part of a word", "ending");

constexpr auto left_alone = NC_("word", "left alone");
constexpr auto printed = N_("Sent to the printer.");
constexpr auto not_printed =
    N_("The pages could not be printed. Please check that a printer is set up.");

constexpr auto enter_text = N_("Please enter some text to translate.");
constexpr auto pig_latin_already =
    N_("This looks like Pig Latin already. Press Swap to translate it into English.");
constexpr auto english_already =
    N_("This looks like English already. Press Swap to translate it into Pig Latin.");
constexpr auto cleared = N_("Cleared. Ctrl+Z brings the text back.");
constexpr auto copied = N_("Copied the translation.");

constexpr auto text_files = N_("Text files and documents");
constexpr auto open_title = N_("Open a Text File");
constexpr auto save_title = N_("Save Translation");
constexpr auto save_source_title = N_("Save Text");
constexpr auto english_file = NC_("file name", "english");
constexpr auto pig_latin_file = NC_("file name", "pig-latin");
constexpr auto opened = N_("Opened \"{file}\".");
constexpr auto no_text_in = N_("\"{file}\" holds no text.");
constexpr auto saved = N_("Saved \"{file}\".");

constexpr auto too_long_title = N_("Too Long to Edit: Save Its Translation");
constexpr auto too_long =
    NN_("A text of over {count} character, or {line} on a line, goes straight to a file.",
        "A text of over {count} characters, or {line} on a line, goes straight to a file.");
constexpr auto no_file_chosen = N_("None was chosen.");
constexpr auto translating = N_("Translating into \"{file}\". Escape cancels.");
constexpr auto still_translating =
    N_("A long text is still being translated. Wait for it, or cancel it.");
constexpr auto cancelled = N_("Cancelled. Nothing was saved.");
constexpr auto nothing_saved = N_("Nothing was saved.");

/// "strong → ong + str + ay", or "left alone: it contains a digit".
[[nodiscard]] std::string explanation_of(const WordFacts& word);
/// Empty for plain text.
[[nodiscard]] std::string name_of(Format format);
[[nodiscard]] std::string of_error(const std::exception& error);

/// The rules in which it may differ from another dialect.
[[nodiscard]] std::string of(const Dialect& rules);

namespace dialect {
constexpr auto vowels = N_("Words that start with a vowel add “{suffix}”.");
constexpr auto hyphens = N_("Endings take a hyphen.");
constexpr auto qu = N_("“qu” moves as one.");
constexpr auto detected = N_("Detected: {rules}");
constexpr auto any = N_("Parlor will work out the dialect from the text.");
} // namespace dialect

namespace finding {
constexpr auto title = N_("Find");
constexpr auto message = N_(
    "Parlor looks in the box that has the cursor, and then in the other. Ctrl+G finds the next.");
constexpr auto label = N_("&Find:");
constexpr auto nowhere = N_("“{text}” is in neither box.");
} // namespace finding

namespace closing {
constexpr auto title = N_("Text Not Saved");
constexpr auto typed_text =
    N_("The text in the Pig Latin window has not been saved or copied. Save it?");
constexpr auto replaced_text = N_("The text that you typed in the Pig Latin window before opening "
                                  "a file has not been saved or copied. Save it?");
constexpr auto edited_file = N_("Your changes to \"{file}\" have not been saved. Save them?");
constexpr auto edited_translation =
    N_("Your changes to the translation of \"{file}\" have not been saved. Save them?");
constexpr auto job_title = N_("Translation Not Finished");
constexpr auto job = N_("\"{file}\" is not finished, and will not be saved. Stop translating?");
constexpr auto stop = N_("Stop Translating");
} // namespace closing

namespace print {
constexpr auto title = N_("Print Preview");
constexpr auto kind = N_("&What to print:");
constexpr auto translation = N_("The translation");
constexpr auto both_languages = N_("Both languages, line by line");
constexpr auto worksheet = N_("A worksheet");
constexpr auto key = N_("The worksheet's answer key");
constexpr auto size = N_("Type &size:");
constexpr auto normal = NC_("type size", "Normal");
constexpr auto large = NC_("type size", "Large");
constexpr auto extra_large = NC_("type size", "Extra large");
constexpr auto title_label = N_("&Title:");
constexpr auto usual_title = N_("Pig Latin Worksheet");
constexpr auto previous = N_("Pre&vious");
constexpr auto next = N_("&Next");
constexpr auto print = N_("&Print…");
constexpr auto name = NC_("pupil", "Name:");
constexpr auto consonant_rule =
    N_("Move the letters before the first vowel to the end, and add “ay”: {english} → {pig_latin}");
constexpr auto vowel_rule =
    N_("If a word starts with a vowel, just add “{suffix}”: {english} → {pig_latin}");
constexpr auto vowels = N_("The vowels are a, e, i, o, u, and y after the first letter. A word "
                           "with no vowel just adds “ay”.");
constexpr auto qu_rule = N_("Keep “qu” together: {english} → {pig_latin}");
constexpr auto undo_the_rules = N_("To find the English, undo those steps.");
constexpr auto worked_example = N_("Example: {before} → {parts} → {after}");
constexpr auto write_pig_latin = N_("Write each word in Pig Latin.");
constexpr auto write_english = N_("Write each word in English.");
constexpr auto answer_key = N_("Answer key");
constexpr auto page = N_("Page {number} of {count}");
} // namespace print

namespace kept_words {
constexpr auto title = N_("Words to Leave Alone");
constexpr auto message =
    N_("These words are never translated, whatever their case. Put spaces or commas between them.");
constexpr auto limit = NN_("The list has a limit of {count} character.",
                           "The list has a limit of {count} characters.");
constexpr auto label = N_("&Words:");
constexpr auto not_pasted = NN_("Nothing was pasted: the list has a limit of {count} character.",
                                "Nothing was pasted: the list has a limit of {count} characters.");
constexpr auto too_many =
    NN_("The list is over the limit of {count} character. Please shorten it.",
        "The list is over the limit of {count} characters. Please shorten it.");
} // namespace kept_words

} // namespace parlor::pig_latin::words
