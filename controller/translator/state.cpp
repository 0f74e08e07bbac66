#include "controller/translator/state.h"

#include "controller/translator/words.h"

namespace parlor::translator {
namespace {

using pig_latin::Document;
using pig_latin::Suffix;

BoxState result_of(const Document& document, const char* label) {
    const int version = document.version(Document::Side::result);
    if (const std::optional<std::string>& preview = document.preview()) {
        return {fmt::format(words::preview_label, "label"_a = label),
                preview->empty() ? "" : *preview + "…",
                {},
                version};
    }
    return {label, document.translation().result(), document.translation().doubtful_words(),
            version};
}

CommandStates commands_of(const Document& document, const State& state) {
    using enum Command;
    const bool working = document.percent_done().has_value();
    const auto& [dialect, translates_as_typed] = document.options();
    return {.enabled = {{cancel, working},
                        {undo, !working && document.can_undo()},
                        {copy, document.has_result()},
                        {save, document.has_result()},
                        {next_marked_word, !state.result.marks.empty()},
                        {next_reading, state.readings.size() > 1}},
            .others_enabled = !working,
            .checked = {{as_you_type, translates_as_typed},
                        {suffix_way, dialect.suffix == Suffix::way},
                        {suffix_yay, dialect.suffix == Suffix::yay},
                        {suffix_ay, dialect.suffix == Suffix::ay},
                        {hyphenated, dialect.hyphenated},
                        {qu_as_one, dialect.qu_as_one}},
            .by_default = translate};
}

} // namespace

State state_of(const Document& document, const std::string& notice) {
    const bool back = document.direction() == pig_latin::Direction::to_english;
    const std::optional<pig_latin::WordFacts> word = document.word_at_caret();
    State state{.source = {back ? words::pig_latin_label : words::english_label,
                           document.source(),
                           {},
                           document.version(Document::Side::source)},
                .result = result_of(document, back ? words::english_label : words::pig_latin_label),
                .offers_readings = back,
                .percent_done = document.percent_done(),
                .notice = notice,
                .status = word ? explain(*word) : ""};
    if (const pig_latin::Passage* passage = document.passage_at_caret()) {
        state.readings = passage->readings;
        state.chosen_reading = passage->picked.value_or(0);
    }
    state.commands = commands_of(document, state);
    return state;
}

} // namespace parlor::translator
