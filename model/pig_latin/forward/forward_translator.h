#pragma once

#include "model/pig_latin/forward/run_cache.h"
#include "model/pig_latin/words/dialect.h"
#include "model/pig_latin/words/word_finder.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// English to Pig Latin at the speed that whole books need.
///
/// Nine words in ten are plain: ASCII, small letters after the first, perhaps amid punctuation.
/// They take a fast path. The rest take the rules in word_finder.h and word_rules.h, through a
/// cache. A property test holds all this equal to the rules alone.
class ForwardTranslator {
public:
    explicit ForwardTranslator(Dialect dialect);

    /// Appends the translation of `text`, which must not begin or end inside a run.
    void translate(std::string_view text, std::string& result);

private:
    [[nodiscard]] std::size_t translate_window(const char* window, char*& end_of_output);
    [[nodiscard]] bool suits_fast_path(const char* word, unsigned letters) const;
    [[nodiscard]] char* write_plain_word(const char* word, unsigned letters, std::uint64_t vowels,
                                         char* out) const;
    [[nodiscard]] char* write_other_run(std::string_view run, char* out);
    [[nodiscard]] std::string_view translate_by_the_rules(std::string_view text);

    Dialect dialect_;
    /// For each first letter, a bit for each length that the fast path must leave to the rules.
    std::array<std::uint32_t, 32> kept_lengths_{};
    /// "ay" and the suffix for vowels, padded so that either is copied in one move.
    std::array<std::array<char, 4>, 2> suffixes_{};
    std::array<unsigned, 2> suffix_sizes_{};

    RunCache cache_;
    std::vector<char> buffer_;
    std::vector<Found> found_;
    std::string by_the_rules_;
};

} // namespace parlor::pig_latin
