#pragma once

#include "model/pig_latin/words/dialect.h"

#include <string>
#include <string_view>
#include <vector>

// The rules for one word: Latin letters, with their accents and any apostrophes between them.
namespace parlor::pig_latin {

/// The three parts of a word's translation, with letters still in their English case.
struct WordParts {
    std::string_view stays;
    /// Empty when the word starts with a vowel or has none.
    std::string_view moves;
    std::string_view suffix;
};

[[nodiscard]] WordParts take_apart(std::string_view word, const Dialect& dialect);

void append_pig_latin(std::string& text, std::string_view word, const Dialect& dialect);

/// The parts of the translation, each in the case that it has there: Est, t, ay.
[[nodiscard]] std::vector<std::string> parts_in_order(std::string_view word,
                                                      const Dialect& dialect);

} // namespace parlor::pig_latin
