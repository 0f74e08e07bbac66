#pragma once

#include "model/pig_latin/task.h"
#include "model/pig_latin/words/dialect.h"
#include "model/pig_latin/words/word_finder.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

class Prose;

/// A word and what became of it.
struct Passage {
    Range source;
    Range result;
    Obstacle obstacle = Obstacle::none;
    /// On the way back to English: what the word may stand for, likeliest first.
    std::vector<std::string> readings;
    /// More than one of the readings is believable.
    bool doubtful = false;
    /// The reading that the user chose.
    std::optional<std::size_t> picked;
    /// Where it stands in the document's prose, which has no markup or entities.
    Range prose;
};

/// What there is to tell of one word.
struct WordFacts {
    enum Kind { translated, doubtful, left_alone, english_already };

    Kind kind = translated;
    std::string before;
    /// On the way to Pig Latin it is in its parts: "ong + str + ay".
    std::string after;
    std::string other_reading;
    Obstacle obstacle = Obstacle::none;
    /// Of the Pig Latin, in either direction: ong, str, ay. None if the rules do not give it.
    std::vector<std::string> parts;
};

/// A text beside its translation, word by word, for someone to look into and correct.
class Translation {
public:
    Translation() = default;
    Translation(std::string source, Direction direction, Dialect dialect);
    /// Throws a MarkupError at a document that is past a limit.
    Translation(std::string source, const Task& task);

    [[nodiscard]] Direction direction() const { return direction_; }
    /// The one that was given, or worked out.
    [[nodiscard]] const Dialect& dialect() const { return dialect_; }
    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] const std::string& result() const { return result_; }
    [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }

    /// The index of the passage that a caret touches. `side` is &Passage::source or ::result.
    [[nodiscard]] std::optional<std::size_t> passage_at(Range Passage::*side,
                                                        std::size_t caret) const;

    [[nodiscard]] WordFacts facts(std::size_t passage) const;

    /// Puts another of a passage's readings in the result.
    /// True if that changed more than the word: a link to a heading.
    bool pick(std::size_t passage, std::size_t reading);
    /// Repeats the picks made before an edit, in the words before it and the words after it.
    void keep_picks_of(const Translation& earlier);

    /// Whether what was translated as English was Pig Latin to begin with.
    [[nodiscard]] bool is_pig_latin_twice() const;

    /// Whether what was translated as Pig Latin was English to begin with.
    [[nodiscard]] bool was_english_already() const;
    /// Where they stand in the result.
    [[nodiscard]] std::vector<Range> doubtful_words() const;

private:
    void translate_forward();
    void translate_back();
    void put_reading(std::size_t passage, std::size_t reading);
    /// Makes the links follow their headings. True if any changed.
    bool follow_headings();
    Passage& add(const Found& word, std::string_view translated);
    [[nodiscard]] std::string_view word_of(const Passage& passage) const;

    std::string source_;
    std::shared_ptr<const Prose> prose_;
    Dialect dialect_;
    Direction direction_ = Direction::to_pig_latin;
    std::string result_;
    std::vector<Passage> passages_;
};

/// Of the word at a caret, without translating the whole text. Empty between words.
[[nodiscard]] std::optional<WordFacts> facts_of_word_at(std::string_view text, std::size_t caret,
                                                        Direction direction,
                                                        const Dialect& dialect);

} // namespace parlor::pig_latin
