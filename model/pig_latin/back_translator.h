#pragma once

#include "model/pig_latin/common_words.h"
#include "model/pig_latin/dialect.h"
#include "model/pig_latin/readings.h"
#include "model/pig_latin/word_finder.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace parlor::pig_latin {

/// Pig Latin to English. It remembers the last words, so give it a text in order.
class BackTranslator {
public:
    /// Gets a word, its readings, and the index of the likeliest. What is left alone has no
    /// readings.
    using Visitor = std::function<void(const Found&, std::span<const Reading>, std::size_t best)>;

    explicit BackTranslator(Dialect dialect) : dialect_(std::move(dialect)) {}

    /// Visits everything that find_words finds in `text`, which must not begin or end inside a run.
    void read(std::string_view text, const Visitor& visit);

    /// Appends the likeliest translation of such a text.
    void translate(std::string_view text, std::string& result);

private:
    enum class Language { unknown, english, pig_latin };

    [[nodiscard]] bool is_hyphenated_word(std::string_view text, std::size_t index);
    [[nodiscard]] const std::vector<Reading>& readings_of(std::string_view word);
    [[nodiscard]] std::size_t choose(std::string_view word,
                                     std::span<const Reading> readings) const;
    void remember_word(std::string_view word);
    void remember_punctuation(std::string_view gap);

    Dialect dialect_;
    Context context_;
    /// That of the last word.
    Language language_ = Language::unknown;
    std::unordered_map<std::string, std::vector<Reading>> cache_;
    std::size_t cached_bytes_ = 0;
    std::vector<Found> found_;
};

} // namespace parlor::pig_latin
