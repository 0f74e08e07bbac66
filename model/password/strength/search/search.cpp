#include "model/password/strength/search/search.h"

#include "model/password/strength/search/cheapest.h"

namespace parlor {
namespace {

Search search_for_plain_pieces(const Letters& text, std::optional<LexiconNode> known_words) {
    Search search{text, known_words};
    search.candidates.reserve(8 * text.size());
    if (known_words) {
        find_words(search, *known_words, Effort::everywhere);
    }
    find_words(search, LexiconNode::built_in(), Effort::likely_places);
    find_word_families(search);
    find_walks(search);
    find_counting(search);
    find_dates(search);
    find_repeats(search);
    find_separators(search);
    return search;
}

bool is_explained(const Guess& guess) {
    return std::ranges::none_of(
        guess.steps, [](const Candidate& step) { return step.piece.kind == PieceKind::random; });
}

} // namespace

Guess Search::guess_within(std::u32string characters) const {
    const Letters picked(std::move(characters));
    return choose_cheapest(search_for_plain_pieces(picked, known_words));
}

Guess cheapest_guess(const Letters& text, std::optional<LexiconNode> known_words) {
    Search search = search_for_plain_pieces(text, known_words);
    find_passphrases(search);
    find_endings(search);
    find_email_addresses(search);
    find_spaced_out(search);
    find_doubled(search);
    find_interleaved(search);
    // zxcvbn takes as long as all the rest, and adds little to a long text that they explain in
    // full.
    constexpr std::size_t long_text = 16;
    if (text.size() >= long_text) {
        if (Guess guess = choose_cheapest(search); is_explained(guess)) {
            return guess;
        }
    }
    find_zxcvbn_pieces(search);
    return choose_cheapest(search);
}

} // namespace parlor
