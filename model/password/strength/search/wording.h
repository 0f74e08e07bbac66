#pragma once

#include "model/password/strength/search/letters.h"

#include <span>

// Reads text as a person would: as words, with or without spaces between them.
namespace parlor {

struct ReadWord {
    std::size_t length = 0;
    double bits = 0;
    /// The lexicon has it. The other flags are its entry's.
    bool known = false;
    bool grammar = false;
    bool listed = false;
};

/// A stretch of letters and punctuation whose capitals stand where words have them.
struct Wording {
    std::size_t start = 0;
    std::size_t end = 0;
    std::vector<ReadWord> words;
    std::size_t letters = 0;
    /// From likeness_to_words. Letters of other scripts add much, since no generator draws them.
    double likeness = 0;
    /// Only some words begin with a capital, and yet one begins in the middle of other letters.
    bool stray_capital = false;
};

/// Which numbers count as words: those with spaces around them, or also the 2 of "ihave2cats".
enum class Numbers { set_apart, anywhere };

/// Those that are long enough to be more than one common word. With Numbers::anywhere, only those
/// that hold a number.
[[nodiscard]] std::vector<Wording> read_wordings(const Letters& text, Numbers numbers);

} // namespace parlor
