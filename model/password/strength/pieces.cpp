#include "model/password/strength/pieces.h"

#include <algorithm>
#include <array>
#include <map>

namespace parlor {

std::string_view piece_kind_name(PieceKind kind) {
    constexpr std::array names{"random",        "common-password", "word",          "name",
                               "known-word",    "listed-word",     "keyboard-walk", "sequence",
                               "word-sequence", "interleaved",     "repeat",        "date",
                               "year",          "email",           "separator",     "ending"};
    return names.at(static_cast<std::size_t>(kind));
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
