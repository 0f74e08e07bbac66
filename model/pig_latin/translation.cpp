#include "model/pig_latin/translation.h"

#include "model/pig_latin/back/back_translator.h"
#include "model/pig_latin/back/readings/word_list.h"
#include "model/pig_latin/markup/prose.h"
#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"
#include "model/pig_latin/words/word_rules.h"
#include "model/text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace parlor::pig_latin {
namespace {

/// A word of ordinary English is believable, and so is anything nearly as likely as the choice.
bool is_believable(const Reading& reading, const Reading& chosen) {
    return reading.rarity < 5 || reading.rarity < chosen.rarity + 1;
}

} // namespace

Translation::Translation(std::string source, Direction direction, Dialect dialect)
    : Translation(std::move(source), Task{direction, std::move(dialect)}) {}

Translation::Translation(std::string source, const Task& task)
    : source_(std::move(source)), prose_(std::make_shared<Prose>(source_, task.format)),
      dialect_(task.detects() ? detect_dialect(prose_->text(), task.dialect, *task.detect)
                              : task.dialect),
      direction_(task.direction) {
    if (direction_ == Direction::to_pig_latin) {
        translate_forward();
    } else {
        translate_back();
    }
    prose_->append_between_words(
        result_, {passages_.empty() ? 0 : passages_.back().source.end, source_.size()});
    follow_headings();
}

void Translation::translate_forward() {
    std::vector<Found> found;
    find_words(prose_->text(), dialect_.kept, found);
    passages_.reserve(found.size());
    for (const Found& word : found) {
        std::string translated;
        if (word.obstacle == Obstacle::none) {
            append_pig_latin(translated, word.range.of(prose_->text()), dialect_);
        } else {
            translated = word.range.of(prose_->text());
        }
        add(word, translated);
    }
}

void Translation::translate_back() {
    const auto visit = [&](const Found& word, std::span<const Reading> readings, std::size_t best) {
        const std::string_view letters = word.range.of(prose_->text());
        if (readings.empty()) {
            add(word, letters);
            return;
        }
        const Reading& chosen = readings[best];
        Passage& passage = add(word, chosen.word);
        passage.readings.reserve(readings.size());
        passage.readings.push_back(chosen.word);
        for (const Reading& other : readings) {
            if (&other != &chosen) {
                passage.readings.push_back(other.word);
                // Every "a" might be the English word "away"; that is no cause for doubt.
                passage.doubtful |= other.word != letters && is_believable(other, chosen);
            }
        }
    };
    BackTranslator(dialect_).read(prose_->text(), visit);
}

Passage& Translation::add(const Found& word, std::string_view translated) {
    const std::size_t copied = passages_.empty() ? 0 : passages_.back().source.end;
    const Range place = prose_->place_of(word.range);
    prose_->append_between_words(result_, {copied, place.begin});
    const std::size_t begin = result_.size();
    result_ += prose_->rewritten(word.range, translated);
    return passages_.emplace_back(Passage{.source = place,
                                          .result = {begin, result_.size()},
                                          .obstacle = word.obstacle,
                                          .prose = word.range});
}

std::string_view Translation::word_of(const Passage& passage) const {
    return passage.prose.of(prose_->text());
}

std::optional<std::size_t> Translation::passage_at(Range Passage::*side, std::size_t caret) const {
    const auto passage = std::ranges::partition_point(
        passages_, [&](const Passage& earlier) { return (earlier.*side).end < caret; });
    if (passage == passages_.end() || ((*passage).*side).begin > caret) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(passage - passages_.begin());
}

WordFacts Translation::facts(std::size_t passage) const {
    const Passage& word = passages_.at(passage);
    WordFacts facts{.before = std::string(word_of(word)), .obstacle = word.obstacle};
    facts.after = word.readings.empty() ? facts.before : word.readings[word.picked.value_or(0)];
    if (word.source.of(source_) == word.result.of(result_)) {
        facts.kind = word.readings.empty() ? WordFacts::left_alone : WordFacts::english_already;
        return facts;
    }
    const bool back = direction_ == Direction::to_english;
    const std::string english = back ? facts.after : facts.before;
    std::string pig_latin;
    append_pig_latin(pig_latin, english, dialect_);
    if (!back || pig_latin == facts.before) {
        facts.parts = parts_in_order(english, dialect_);
    }
    if (!back) {
        facts.after = fmt::to_string(fmt::join(facts.parts, " + "));
    } else if (word.doubtful) {
        facts.kind = WordFacts::doubtful;
        facts.other_reading = word.readings[word.picked > 0U ? 0 : 1];
    }
    return facts;
}

bool Translation::follow_headings() {
    const std::vector<Relinking> changes =
        prose_ ? prose_->heading_links().changes_to(result_) : std::vector<Relinking>();
    if (changes.empty()) {
        return false;
    }
    result_ = relinked(result_, changes);
    auto next = changes.begin();
    std::size_t added = 0;
    std::size_t removed = 0;
    for (Passage& passage : passages_) {
        for (; next != changes.end() && next->anchor.end <= passage.result.begin; ++next) {
            added += next->name.size();
            removed += next->anchor.end - next->anchor.begin;
        }
        passage.result = {passage.result.begin + added - removed,
                          passage.result.end + added - removed};
    }
    return true;
}

bool Translation::pick(std::size_t passage, std::size_t reading) {
    put_reading(passage, reading);
    return follow_headings();
}

void Translation::put_reading(std::size_t passage, std::size_t reading) {
    const Range old = passages_.at(passage).result;
    const std::string word =
        prose_->rewritten(passages_[passage].prose, passages_[passage].readings.at(reading));
    passages_[passage].picked = reading;
    result_.replace(old.begin, old.end - old.begin, word);
    const std::size_t end = passages_[passage].result.end = old.begin + word.size();
    for (std::size_t later = passage + 1; later < passages_.size(); ++later) {
        Range& range = passages_[later].result;
        range = {range.begin - old.end + end, range.end - old.end + end};
    }
}

void Translation::keep_picks_of(const Translation& earlier) {
    bool picked = false;
    /// False if the word is not the same any more.
    const auto keep = [&](std::size_t index, const Passage& old) {
        if (word_of(passages_[index]) != earlier.word_of(old)) {
            return false;
        }
        const std::vector<std::string>& readings = passages_[index].readings;
        const auto same =
            old.picked ? std::ranges::find(readings, old.readings[*old.picked]) : readings.end();
        if (same != readings.end()) {
            picked = true;
            put_reading(index, static_cast<std::size_t>(same - readings.begin()));
        }
        return true;
    };
    const std::size_t shared = std::min(passages_.size(), earlier.passages_.size());
    std::size_t before = 0;
    while (before < shared && keep(before, earlier.passages_[before])) {
        ++before;
    }
    std::size_t after = 1;
    while (before + after <= shared &&
           keep(passages_.size() - after, earlier.passages_[earlier.passages_.size() - after])) {
        ++after;
    }
    if (picked) {
        follow_headings();
    }
}

bool Translation::is_pig_latin_twice() const {
    if (direction_ != Direction::to_pig_latin) {
        return false;
    }
    constexpr std::size_t fewest_words = 3;
    std::size_t words = 0;
    std::size_t endings = 0;
    std::size_t listed = 0;
    for (const Passage& passage : passages_) {
        // Of "ig-pay", only the last part has the ending.
        if (passage.obstacle == Obstacle::none && prose_->text()[passage.prose.end] != '-') {
            const std::string word = ascii_lower_case(std::string(word_of(passage)));
            ++words;
            endings += word.ends_with("ay") ? 1 : 0;
            listed +=
                words < fewest_words && (word.size() < 5 || word.find_first_of("aeiouy") != 0 ||
                                         look_up(word).as_word > 0 || look_up(word).as_name > 0)
                    ? 1U
                    : 0U;
        }
    }
    // A word or two may well be English, such as "okay today".
    return words > 0 && (words >= fewest_words || listed == 0) && 4 * endings >= 3 * words;
}

bool Translation::was_english_already() const {
    std::size_t words = 0;
    std::size_t english = 0;
    constexpr std::size_t enough = 200;
    for (auto passage = passages_.begin();
         direction_ == Direction::to_english && passage != passages_.end() && words < enough;
         ++passage) {
        if (passage->obstacle == Obstacle::none) {
            ++words;
            english += passage->source.of(source_) == passage->result.of(result_) &&
                               look_up(folded(word_of(*passage))).as_word > 0
                           ? 1U
                           : 0U;
        }
    }
    return words > 0 && 3 * english >= 2 * words;
}

std::vector<Range> Translation::doubtful_words() const {
    std::vector<Range> words;
    for (const Passage& passage : passages_) {
        if (passage.doubtful) {
            words.push_back(passage.result);
        }
    }
    return words;
}

std::optional<WordFacts> facts_of_word_at(std::string_view text, std::size_t caret,
                                          Direction direction, const Dialect& dialect) {
    // The words just before may decide between readings.
    constexpr std::size_t context_size = 100;
    caret = std::min(caret, text.size());
    const Range nearby{start_of_run(text, caret - std::min(caret, context_size)),
                       end_of_run(text, caret)};
    const Translation translation(std::string(nearby.of(text)), direction, dialect);
    const auto passage = translation.passage_at(&Passage::source, caret - nearby.begin);
    return passage ? std::optional(translation.facts(*passage)) : std::nullopt;
}

} // namespace parlor::pig_latin
