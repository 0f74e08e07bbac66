#pragma once

#include "model/password/strength/pieces.h"

#include <cstddef>
#include <string>
#include <vector>

namespace parlor {

/// A coarser PieceKind.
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

[[nodiscard]] Pattern pattern_of(const Piece& piece);

/// The estimate in coarser terms, for bytes from fold_to_bytes.
[[nodiscard]] PatternGuess find_patterns(const std::string& bytes);

} // namespace parlor
