#pragma once

#include "model/pig_latin/back/back_cache.h"
#include "model/pig_latin/back/readings/common_words.h"
#include "model/pig_latin/back/readings/readings.h"
#include "model/pig_latin/back/situation.h"
#include "model/pig_latin/words/dialect.h"
#include "model/pig_latin/words/word_finder.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlor::pig_latin {

/// Pig Latin to English. It remembers the last words, so give it a text in order.
class BackTranslator {
public:
    /// Gets a word, its readings, and the index of the likeliest. What is left alone has no
    /// readings.
    using Visitor = std::function<void(const Found&, std::span<const Reading>, std::size_t best)>;

    /// With find_likely_readings the translation is the same, but a visitor sees fewer readings.
    using Finder = std::vector<Reading> (*)(std::string_view, const Dialect&);

    explicit BackTranslator(Dialect dialect, Finder find = find_readings)
        : dialect_(std::move(dialect)), find_(find) {
        situation_.pass_full_stop();
    }

    /// Visits everything that find_words finds in `text`, which must not begin or end inside a run.
    void read(std::string_view text, const Visitor& visit);

    /// Appends the likeliest translation of such a text.
    void translate(std::string_view text, std::string& result);

private:
    /// What reading has used of the situation besides its language, which tells when its result
    /// may be used again.
    struct Consulted {
        std::uint64_t bits = 0;
        std::size_t words = 0;
        bool punctuation = false;
    };

    void translate_by_reading(std::string_view text, std::string& result);
    [[nodiscard]] std::size_t translate_batch(std::string_view text, std::string& result);
    [[nodiscard]] const BackCache::Entry* entry_for(std::string_view run);
    [[nodiscard]] const BackCache::Entry& recall(const BackCache::Key& key, std::string_view run);
    void learn(std::string_view run, BackCache::Entry& entry);

    [[nodiscard]] bool is_hyphenated_word(std::string_view text, std::size_t index);
    [[nodiscard]] const std::vector<Reading>& readings_of(std::string_view word);
    [[nodiscard]] std::size_t choose(std::string_view word, std::span<const Reading> readings);
    void remember_word(const Expectations& word);
    void remember_punctuation(std::string_view gap);

    Dialect dialect_;
    Finder find_;
    Situation situation_;
    Consulted consulted_;
    BackCache runs_;
    /// A word takes the place of any other with the same hash.
    std::vector<std::pair<std::string, std::vector<Reading>>> cache_;
    std::size_t cached_bytes_ = 0;
    std::vector<Found> found_;
};

} // namespace parlor::pig_latin
