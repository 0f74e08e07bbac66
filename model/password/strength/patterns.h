#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace parlor {

enum class Pattern {
    none,
    common_password,
    word,
    disguised_word,
    keyboard_run,
    sequence,
    date,
    repeat,
    listed_words
};

/// The cheapest way that was found to guess some text.
struct PatternGuess {
    struct Piece {
        Pattern pattern;
        std::size_t length;
    };

    double bits = 0;
    std::vector<Piece> pieces;
};

/// zxcvbn's guess, for bytes from fold_to_bytes. Unlike zxcvbn, it reads past the first hundred.
[[nodiscard]] PatternGuess find_patterns(const std::string& bytes);

} // namespace parlor
