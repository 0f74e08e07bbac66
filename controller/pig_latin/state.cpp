#include "controller/pig_latin/state.h"

#include "controller/pig_latin/words.h"

namespace parlor::translator {
namespace {

using pig_latin::Direction;
using pig_latin::Document;
using pig_latin::Format;
using pig_latin::Suffix;
using pig_latin::Translation;
using pig_latin::WordFacts;

std::string in_pig_latin(const char* english, pig_latin::Dialect dialect) {
    dialect.kept = {};
    return Translation(english, Direction::to_pig_latin, std::move(dialect)).result();
}

std::string method_of(const Document& document, bool back) {
    const std::string examples = in_pig_latin(words::dialect_words, document.dialect());
    const std::string dialect = !back || !document.detects()
                                    ? fmt::format(words::dialect, "examples"_a = examples)
                                : document.has_result() ? detected_dialect_of(document.dialect())
                                                        : words::any_dialect;
    return in_turn({back ? words::to_english : words::to_pig_latin, dialect,
                    words::formats.at(static_cast<std::size_t>(document.format()))},
                   "  ·  ");
}

std::string example_of(const Document& document, bool back) {
    const std::string english = words::example_text;
    const std::string pig_latin = in_pig_latin(words::example_text, document.dialect());
    return fmt::format(words::example, "before"_a = back ? pig_latin : english,
                       "after"_a = back ? english : pig_latin);
}

std::vector<WordSplit::Tile> tiles_of(const WordFacts& word, bool back) {
    constexpr std::size_t longest = 60;
    if (word.kind == WordFacts::left_alone || word.kind == WordFacts::english_already ||
        word.before.size() > longest) {
        return {};
    }
    std::vector<WordSplit::Tile> tiles;
    if (!back || word.parts.empty()) {
        tiles = {{word.before}};
    }
    for (std::size_t part = 0; part < word.parts.size(); ++part) {
        const bool last = part + 1 == word.parts.size();
        if (!tiles.empty()) {
            tiles.push_back({part == 0 ? "→" : "+"});
        }
        tiles.push_back({word.parts[part],
                         part == 0 ? words::part_that_stays
                         : last    ? words::part_that_is_added
                                   : words::part_that_moves,
                         part > 0 && !last});
    }
    if (back) {
        tiles.insert(tiles.end(), {{"→"}, {word.after}});
    }
    return tiles;
}

WordSplit split_of(const Document& document, const std::optional<WordFacts>& word, bool back) {
    if (word) {
        return {tiles_of(*word, back),
                fmt::format(words::word_split_of, "explanation"_a = explain(*word))};
    }
    if (!document.source().empty()) {
        return {{}, words::word_split};
    }
    const pig_latin::Dialect dialect = document.dialect();
    const WordFacts example =
        Translation(back ? in_pig_latin(words::example_word, dialect) : words::example_word,
                    document.direction(), dialect)
            .facts(0);
    return {tiles_of(example, back),
            fmt::format(words::example_split, "explanation"_a = explain(example))};
}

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
    const bool has_text = !working && !document.is_blank();
    const pig_latin::Dialect dialect = document.dialect();
    const int zoom = document.options().zoom;
    return {.enabled = {{cancel, working},
                        {undo, !working && document.can_undo()},
                        {copy, has_text && !document.preview()},
                        {save, has_text && !document.preview()},
                        {save_source, has_text},
                        {print, has_text},
                        {redo, !working && document.can_redo()},
                        {zoom_in, zoom < pig_latin::zoom_steps.back()},
                        {zoom_out, zoom > pig_latin::zoom_steps.front()},
                        {normal_size, true},
                        {next_marked_word, !state.result.marks.empty()},
                        {next_reading, state.readings.size() > 1}},
            .others_enabled = !working,
            .checked = {{as_you_type, document.options().as_you_type},
                        {suffix_way, dialect.suffix == Suffix::way},
                        {suffix_yay, dialect.suffix == Suffix::yay},
                        {suffix_ay, dialect.suffix == Suffix::ay},
                        {hyphenated, dialect.hyphenated},
                        {qu_as_one, dialect.qu_as_one},
                        {detect, document.detects()},
                        {as_plain, document.format() == Format::plain},
                        {as_markdown, document.format() == Format::markdown},
                        {as_html, document.format() == Format::html},
                        {as_subtitles, document.format() == Format::subtitles}},
            .by_default = translate};
}

} // namespace

std::string detected_dialect_of(const pig_latin::Dialect& dialect) {
    return fmt::format(words::detected_dialect,
                       "examples"_a = in_pig_latin(words::dialect_words, dialect));
}

State state_of(const Document& document, const std::string& notice) {
    const bool back = document.direction() == pig_latin::Direction::to_english;
    const std::optional<pig_latin::WordFacts> word = document.word_at_caret();
    // A pause in typing is about to mend it, if that option is on.
    const bool stale =
        document.has_result() && !document.is_up_to_date() && !document.options().as_you_type;
    State state{.source = {back ? words::pig_latin_label : words::english_label,
                           document.source(),
                           {},
                           document.version(Document::Side::source),
                           document.source_caret()},
                .result = result_of(document, back ? words::english_label : words::pig_latin_label),
                .zoom = document.options().zoom,
                .method = method_of(document, back),
                .swap_leads = back ? words::swap_to_pig_latin : words::swap_to_english,
                .out_of_date = stale ? words::out_of_date : "",
                .split = split_of(document, word, back),
                .example = document.source().empty() ? example_of(document, back) : "",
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
