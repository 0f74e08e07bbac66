#pragma once

#include "model/text/sentence.h"

#include <array>

namespace parlor::translator::words {

constexpr auto english_label = "E&nglish";
constexpr auto pig_latin_label = "&Pig Latin";
constexpr auto preview_label = "{label} (preview)";
constexpr auto readings_label = "&Read as:";
constexpr auto progress = "Progress";
constexpr auto warning_title = "Pig Latin";

constexpr auto to_pig_latin = "English → Pig Latin";
constexpr auto to_english = "Pig Latin → English";
constexpr auto swap_to_english = "to translate into English";
constexpr auto swap_to_pig_latin = "to translate into Pig Latin";
constexpr auto dialect = "Dialect: {examples}";
constexpr auto detected_dialect = "Dialect detected: {examples}";
constexpr auto any_dialect = "Any dialect";
constexpr auto dialect_words = "pig, apple, queen";
/// In the order of Format.
inline constexpr std::array formats = {"", "Markdown", "HTML", "Subtitles"};
constexpr auto out_of_date = "Out of date. Press Enter to translate.";
constexpr auto example = "For example, “{before}” becomes “{after}”.";
constexpr auto example_text = "Three little pigs ate apples";
constexpr auto example_word = "three";

constexpr auto word_split = "The word at the cursor";
constexpr auto word_split_of = "The word at the cursor: {explanation}";
constexpr auto example_split = "An example: {explanation}";
constexpr auto part_that_stays = "stays";
constexpr auto part_that_moves = "moves";
constexpr auto part_that_is_added = "ending";

constexpr auto close_title = "Text Not Saved";
constexpr auto close_question =
    "The text in the Pig Latin window has not been saved or copied. Discard it?";
constexpr auto close_question_after_open =
    "The text that you typed in the Pig Latin window before opening a file has not been saved or "
    "copied. Ctrl+Z brings it back. Discard it?";
constexpr auto discard = "Discard";
constexpr auto not_in_this_format = "The text cannot be translated in this format: {cause}.";
constexpr auto printed = "Sent to the printer.";
constexpr auto not_printed =
    "The pages could not be printed. Please check that a printer is set up.";

constexpr auto enter_text = "Please enter some text to translate.";
constexpr auto pig_latin_already =
    "This looks like Pig Latin already. Swap translates it into English.";
constexpr auto cleared = "Cleared. Ctrl+Z brings the text back.";
constexpr auto copied = "Copied the translation.";
constexpr auto not_copied = "The clipboard is busy, so nothing was copied. Please try again.";

constexpr auto text_files = "Text files and documents";
constexpr auto open_title = "Open a Text File";
constexpr auto save_title = "Save Translation";
constexpr auto save_source_title = "Save Text";
constexpr auto english_file = "english";
constexpr auto pig_latin_file = "pig-latin";
constexpr auto opened = "Opened \"{file}\".";
constexpr auto no_text_in = "\"{file}\" holds no text.";
constexpr auto saved = "Saved \"{file}\".";
constexpr auto one_at_a_time = "Please drop one file at a time.";

constexpr auto too_long_title = "Too Long to Edit: Save Its Translation";
constexpr auto too_long =
    "A text of over {text} characters, or {line} on a line, goes straight to a file.";
constexpr auto no_file_chosen = "None was chosen.";
constexpr auto translating = "Translating into \"{file}\". Escape cancels.";
constexpr auto still_translating =
    "A long text is still being translated. Wait for it, or cancel it.";
constexpr auto cancelled = "Cancelled. Nothing was saved.";
constexpr auto nothing_saved = "Nothing was saved.";

namespace print {
constexpr auto title = "Print Preview";
constexpr auto job = "Pig Latin";
constexpr auto kind = "&What to print:";
inline constexpr std::array kinds = {"The translation", "Both languages, line by line",
                                     "A worksheet and its answer key"};
constexpr auto previous = "Pre&vious";
constexpr auto next = "&Next";
constexpr auto print = "&Print…";
constexpr auto write_pig_latin = "Write each word in Pig Latin.      Name: _____________________";
constexpr auto write_english = "Write each word in English.        Name: _____________________";
constexpr auto answer_key = "Answer key";
constexpr auto page = "Page {number} of {count}";
} // namespace print

namespace kept_words {
constexpr auto title = "Words to Leave Alone";
constexpr auto message =
    "These words are never translated, whatever their case. Put spaces or commas between them. "
    "The list has a limit of {limit} characters.";
constexpr auto label = "&Words:";
constexpr auto not_pasted = "Nothing was pasted: the list has a limit of {limit} characters.";
constexpr auto too_many = "The list is over the limit of {limit} characters. Please shorten it.";
} // namespace kept_words

} // namespace parlor::translator::words
