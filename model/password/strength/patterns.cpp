#include "model/password/strength/patterns.h"

#include "model/password/strength/strength.h"

#include <algorithm>

namespace parlor {

Pattern pattern_of(const Piece& piece) {
    switch (piece.kind) {
    case PieceKind::common_password:
        return piece.disguise == Disguise::none ? Pattern::common_password
                                                : Pattern::disguised_word;
    case PieceKind::word:
    case PieceKind::name:
    case PieceKind::known_word:
    case PieceKind::email:
        return piece.disguise == Disguise::none ? Pattern::word : Pattern::disguised_word;
    case PieceKind::listed_word:
        return Pattern::listed_words;
    case PieceKind::keyboard_walk:
        return Pattern::keyboard_run;
    case PieceKind::sequence:
    case PieceKind::word_sequence:
    case PieceKind::interleaved:
        return Pattern::sequence;
    case PieceKind::repeat:
        return Pattern::repeat;
    case PieceKind::date:
    case PieceKind::year:
        return Pattern::date;
    case PieceKind::random:
    case PieceKind::separator:
    case PieceKind::ending:
        break;
    }
    return Pattern::none;
}

PatternGuess find_patterns(const std::string& bytes) {
    // A byte above ASCII stands for a character of no alphabet, as those for private use do.
    std::u32string characters(bytes.size(), U'\0');
    std::ranges::transform(bytes, characters.begin(), [](unsigned char byte) -> char32_t {
        return byte < 0x80 ? byte : 0xE000U + byte;
    });
    const Strength strength = rate_strength(characters);
    PatternGuess guess{strength.bits};
    for (const Piece& piece : strength.pieces) {
        guess.pieces.push_back({pattern_of(piece), piece.length});
    }
    return guess;
}

} // namespace parlor
