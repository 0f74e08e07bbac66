#include "controller/pig_latin/state.h"

#include "controller/pig_latin/words.h"
#include "model/files/paths.h"
#include <algorithm>

namespace parlor::pig_latin {
namespace {

std::string in_pig_latin(const char* english, Dialect dialect) {
    dialect.kept = {};
    return Translation(english, Direction::to_pig_latin, std::move(dialect)).result();
}

std::string title_of(const Draft& draft) {
    const Origin& origin = *draft.origin;
    if (origin.file.empty()) {
        return words::title;
    }
    const std::string name = path_to_utf8(origin.file.filename());
    return (draft.is_unsaved() ? "*" : "") +
           (origin.swapped ? words::translation_of("file"_a = name) : name) + " – " +
           words::title();
}

std::string dialect_of(const Document& document, bool back) {
    if (!back || !document.detects()) {
        return words::of(document.dialect());
    }
    return document.has_result() && !document.translation().was_english_already()
               ? words::dialect::detected("rules"_a = words::of(document.dialect()))
               : words::dialect::any();
}

/// More than a sentence or two.
bool is_long(std::string_view text) {
    constexpr std::size_t most_bytes = 400;
    constexpr int most_lines = 5;
    return text.size() > most_bytes || std::ranges::count(text, '\n') >= most_lines;
}

std::string example_of(const Document& document, bool back) {
    const std::string english = words::example_text;
    const std::string pig_latin = in_pig_latin(words::example_text, document.dialect());
    return words::example("before"_a = back ? pig_latin : english,
                          "after"_a = back ? english : pig_latin);
}

std::vector<WordSplit::Tile> tiles_of(const WordFacts& word, bool back) {
    constexpr std::size_t longest = 60;
    if (word.before.size() > longest) {
        return {};
    }
    if (word.kind == WordFacts::left_alone || word.kind == WordFacts::english_already) {
        return {{word.before, words::left_alone}};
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
                words::word_split_of("explanation"_a = words::explanation_of(*word))};
    }
    const Dialect dialect = document.dialect();
    const WordFacts example =
        Translation(back ? in_pig_latin(words::example_word, dialect) : words::example_word,
                    document.direction(), dialect)
            .facts(0);
    return {tiles_of(example, back),
            words::example_split("explanation"_a = words::explanation_of(example))};
}

BoxState result_of(const Document& document, bool back) {
    const int version = document.version(Document::Side::result);
    if (const std::optional<std::string>& preview = document.preview()) {
        return {back ? words::english_preview_label : words::pig_latin_preview_label,
                preview->empty() ? "" : *preview + "…",
                {},
                version};
    }
    return {back ? words::english_label : words::pig_latin_label, document.translation().result(),
            document.translation().doubtful_words(), version};
}

CommandStates commands_of(const Document& document, const State& state) {
    using enum Command;
    const bool working = document.percent_done().has_value();
    const bool has_text = !working && !document.is_blank();
    const Dialect dialect = document.dialect();
    const int zoom = document.options().zoom;
    return {.enabled = {{cancel, working},
                        {undo, !working && document.can_undo()},
                        {copy, has_text && !document.preview()},
                        {save, has_text && !document.preview()},
                        {save_as, has_text && !document.preview()},
                        {save_source, has_text},
                        {save_source_as, has_text},
                        {print, has_text},
                        {redo, !working && document.can_redo()},
                        {zoom_in, zoom < zoom_steps.back()},
                        {zoom_out, zoom > zoom_steps.front()},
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

State state_of(const Document& document, const std::string& notice) {
    const bool back = document.direction() == Direction::to_english;
    const bool draws_word = !is_long(document.source());
    // The diagram would go blank at each space that is typed, so it keeps the word before.
    const std::optional<WordFacts> word =
        draws_word ? document.word_near_caret() : document.word_at_caret();
    // With Translate as You Type, the next pause brings the result up to date.
    const bool stale =
        document.has_result() && !document.is_up_to_date() && !document.options().as_you_type;
    State state{.title = title_of(document.draft()),
                .source = {back ? words::pig_latin_label : words::english_label,
                           document.source(),
                           {},
                           document.version(Document::Side::source),
                           document.source_caret()},
                .result = result_of(document, back),
                .zoom = document.options().zoom,
                .method = in_turn({back ? words::to_english() : words::to_pig_latin(),
                                   words::name_of(document.format())},
                                  "  ·  "),
                .dialect = dialect_of(document, back),
                .swap_leads = back ? words::swap_to_pig_latin : words::swap_to_english,
                .out_of_date = stale ? words::out_of_date() : "",
                .split = draws_word ? std::optional(split_of(document, word, back)) : std::nullopt,
                .example = document.source().empty() ? example_of(document, back) : "",
                .offers_readings = back,
                .percent_done = document.percent_done(),
                .notice = notice,
                .status = word ? words::explanation_of(*word) : ""};
    if (const Passage* passage = document.passage_at_caret()) {
        state.readings = passage->readings;
        state.chosen_reading = passage->picked.value_or(0);
    }
    state.commands = commands_of(document, state);
    return state;
}

} // namespace parlor::pig_latin
