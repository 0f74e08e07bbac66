#include "model/password/strength/strength.h"

#include "model/password/policy/policy.h"
#include "model/password/strength/runs.h"
#include "model/password/strength/search/known_words.h"
#include "model/password/strength/search/search.h"
#include "model/password/strength/verdict.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor {
namespace {

std::string_view word_for(PasswordVerdict verdict) {
    switch (verdict) {
    case PasswordVerdict::change:
        return "Very weak";
    case PasswordVerdict::weak:
        return "Weak";
    case PasswordVerdict::fair:
        return "Fair";
    case PasswordVerdict::strong:
        return "Strong";
    }
    return {};
}

/// Any random text has a few short matches, which explain nothing. This joins those that follow
/// random characters to them.
void absorb_chance_matches(std::vector<Piece>& pieces) {
    std::vector<Piece> kept;
    for (const Piece& piece : pieces) {
        const bool by_chance = piece.kind != PieceKind::known_word &&
                               piece.length <= (piece.disguise == Disguise::none ? 3 : 4);
        if (!kept.empty() && kept.back().kind == PieceKind::random &&
            (piece.kind == PieceKind::random || (by_chance && kept.back().length >= 3))) {
            kept.back().start = std::min(kept.back().start, piece.start);
            kept.back().length += piece.length;
        } else {
            kept.push_back(piece);
        }
    }
    pieces = std::move(kept);
}

/// A short word is in many languages, so it is not said to be of another than the longest word.
void forget_doubtful_languages(std::vector<Piece>& pieces) {
    const auto longest = std::ranges::max_element(
        pieces, {}, [](const Piece& piece) { return piece.language ? piece.length : 0; });
    for (Piece& piece : pieces) {
        if (piece.length <= 4 && piece.language != longest->language) {
            piece.language.reset();
        }
    }
}

std::vector<Piece> pieces_to_show(const Letters& text, const PieceGuess& guess) {
    std::vector<Piece> pieces;
    for (const Candidate& step : guess.steps) {
        if (step.piece.kind == PieceKind::listed_word) {
            std::ranges::copy(split_passphrase(text, step.piece), std::back_inserter(pieces));
        } else {
            pieces.push_back(step.piece);
        }
    }
    for (int direction = 0; direction < 2; ++direction) {
        absorb_chance_matches(pieces);
        std::ranges::reverse(pieces);
    }
    forget_doubtful_languages(pieces);
    return pieces;
}

/// From places among the visible characters to places in the password, all of which is covered.
void place_in_password(std::vector<Piece>& pieces, const VisibleText& visible, std::size_t length) {
    if (pieces.empty() && length > 0) {
        pieces.emplace_back();
    }
    std::size_t end = length;
    for (std::size_t index = pieces.size(); index-- > 0;) {
        Piece& piece = pieces[index];
        piece.start = index == 0 ? 0 : visible.places[piece.start];
        piece.length = end - piece.start;
        end = piece.start;
    }
}

Strength estimate(std::u32string_view password, std::optional<LexiconNode> known_words) {
    constexpr std::array guess_digits{3, 6, 8, 10};
    const VisibleText visible = visible_text(password.substr(0, longest_password));
    const Letters text(visible.characters);
    const PieceGuess guess = cheapest_guess(text, known_words);
    // One more bit, for trying a guess both with and without its accents.
    const double bits = guess.bits + (text.ascii ? 0 : 1);
    const auto score = static_cast<int>(std::ranges::count_if(
        guess_digits, [&](int digits) { return bits >= digits * std::log2(10); }));

    std::vector<Piece> pieces = pieces_to_show(text, guess);
    place_in_password(pieces, visible, password.size());
    return {bits, score, word_for(judge_generated(bits).verdict),
            guess.single || is_repeat(text.plain) || is_sequence(text.plain), std::move(pieces)};
}

} // namespace

Strength rate_strength(std::u32string_view password) {
    return estimate(password, std::nullopt);
}

Strength rate_strength_knowing(std::u32string_view password,
                               std::span<const std::string> known_words) {
    return KnownWords(known_words).rate(password);
}

KnownWords::KnownWords(std::span<const std::string> words) : lexicon_(lexicon_of_names(words)) {}

Strength KnownWords::rate(std::u32string_view password) const {
    return estimate(password, LexiconNode::root_of(lexicon_));
}

BannedWords::BannedWords(std::span<const std::string> words) : lexicon_(lexicon_of_words(words)) {}

bool BannedWords::found_in(std::u32string_view password) const {
    const Letters text(visible_text(password.substr(0, longest_password)).characters);
    Search search{text};
    find_words(search, LexiconNode::root_of(lexicon_), Effort::everywhere);
    return !search.candidates.empty();
}

} // namespace parlor
