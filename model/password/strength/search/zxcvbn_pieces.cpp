#include "model/password/strength/search/search.h"

#include <zxcvbn.h>

#include <memory>
#include <numbers>

namespace parlor {
namespace {

/// zxcvbn's time grows faster than its text, and none of its own patterns is long.
constexpr std::size_t most_for_zxcvbn = 32;

std::optional<Piece> piece_of(const ZxcMatch& match, std::size_t offset) {
    Piece piece{PieceKind::word, offset + static_cast<std::size_t>(match.Begin),
                static_cast<std::size_t>(match.Length)};
    switch (static_cast<int>(match.Type)) {
    case DICTIONARY_MATCH:
        break;
    case DICT_LEET_MATCH:
        if (piece.length < 3) {
            return std::nullopt;
        }
        piece.disguise = Disguise::swapped_letters;
        break;
    case SPATIAL_MATCH:
        piece.kind = PieceKind::keyboard_walk;
        break;
    case SEQUENCE_MATCH:
        piece.kind = PieceKind::sequence;
        break;
    case DATE_MATCH:
        piece.kind = PieceKind::date;
        break;
    case YEAR_MATCH:
        piece.kind = PieceKind::year;
        break;
    default:
        if (match.Type != REPEATS_MATCH && match.Type <= MULTIPLE_MATCH + BRUTE_MATCH) {
            return std::nullopt;
        }
        piece.kind = PieceKind::repeat;
    }
    return piece;
}

/// zxcvbn does not say which list a word is in, so it takes the name that another source gave it.
void offer_under_best_name(Search& search, Candidate offered, std::size_t others) {
    const Candidate* best = nullptr;
    for (const Candidate& other : std::span(search.candidates).first(others)) {
        if (other.piece.start == offered.piece.start &&
            other.piece.length == offered.piece.length &&
            (best == nullptr || other.bits < best->bits)) {
            best = &other;
        }
    }
    if (best != nullptr &&
        (offered.piece.kind == PieceKind::word || best->piece.kind == PieceKind::known_word)) {
        offered.piece = best->piece;
    }
    search.candidates.push_back(offered);
}

} // namespace

void find_zxcvbn_pieces(Search& search) {
    const std::size_t others = search.candidates.size();
    for (std::size_t offset = 0; offset < search.text.size(); offset += most_for_zxcvbn) {
        ZxcMatch* first = nullptr;
        ZxcvbnMatch(search.text.bytes.substr(offset, most_for_zxcvbn).c_str(), nullptr, &first);
        const std::unique_ptr<ZxcMatch, void (*)(ZxcMatch*)> owner(first, ZxcvbnFreeInfo);
        for (const ZxcMatch* match = first; match != nullptr; match = match->Next) {
            if (const auto piece = piece_of(*match, offset)) {
                offer_under_best_name(search, {*piece, match->Entrpy / std::numbers::ln2}, others);
            }
        }
    }
}

} // namespace parlor
