#include "model/password/strength/pieces.h"

#include <algorithm>
#include <map>

namespace parlor {

std::string_view piece_kind_name(PieceKind kind) {
    switch (kind) {
    case PieceKind::random:
        return "random";
    case PieceKind::common_password:
        return "common-password";
    case PieceKind::word:
        return "word";
    case PieceKind::name:
        return "name";
    case PieceKind::known_word:
        return "known-word";
    case PieceKind::listed_word:
        return "listed-word";
    case PieceKind::keyboard_walk:
        return "keyboard-walk";
    case PieceKind::sequence:
        return "sequence";
    case PieceKind::word_sequence:
        return "word-sequence";
    case PieceKind::interleaved:
        return "interleaved";
    case PieceKind::repeat:
        return "repeat";
    case PieceKind::date:
        return "date";
    case PieceKind::year:
        return "year";
    case PieceKind::email:
        return "email";
    case PieceKind::famous_example:
        return "famous-example";
    case PieceKind::web_address:
        return "web-address";
    case PieceKind::telephone:
        return "telephone";
    case PieceKind::sentence:
        return "sentence";
    case PieceKind::unlisted_words:
        return "unlisted-words";
    case PieceKind::separator:
        return "separator";
    case PieceKind::ending:
        return "ending";
    }
    return {};
}

std::optional<Piece> telling_piece(std::span<const Piece> pieces) {
    std::map<PieceKind, std::size_t> covered;
    std::size_t length = 0;
    std::size_t patterned = 0;
    for (const Piece& piece : pieces) {
        if (piece.kind == PieceKind::known_word || piece.kind == PieceKind::email) {
            return piece;
        }
        length += piece.length;
        if (piece.kind != PieceKind::random && piece.kind != PieceKind::separator &&
            piece.kind != PieceKind::ending) {
            covered[piece.kind] += piece.length;
            patterned += piece.length;
        }
    }
    if (patterned == 0 || 3 * patterned < length) {
        return std::nullopt;
    }
    return *std::ranges::max_element(pieces, {}, [&](const Piece& piece) {
        return std::pair(covered[piece.kind], piece.length);
    });
}

} // namespace parlor
