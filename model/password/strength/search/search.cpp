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

/// A drawn passphrase often has a common word in it, which a guesser could not have counted on.
void prefer_whole_passphrase(const Search& search, PieceGuess& guess) {
    constexpr double lucky_bits = 8;
    for (const Candidate& phrase : search.candidates) {
        if (phrase.piece.kind == PieceKind::listed_word &&
            phrase.piece.length == search.text.size() && !guess.single &&
            phrase.bits < guess.bits + lucky_bits) {
            guess = {phrase.bits, {phrase}};
        }
    }
}

} // namespace

PieceGuess Search::guess_within(std::u32string characters) const {
    const Letters picked(std::move(characters));
    if (picked.plain.find_first_not_of(picked.plain[0]) == std::u32string::npos) {
        // "1111" has a great many readings, and is a repeat whatever they spell.
        Search search{picked};
        find_repeats(search);
        return choose_cheapest(search);
    }
    return choose_cheapest(search_for_plain_pieces(picked, known_words));
}

PieceGuess cheapest_guess(const Letters& text, std::optional<LexiconNode> known_words) {
    Search search = search_for_plain_pieces(text, known_words);
    find_passphrases(search);
    find_endings(search);
    find_email_addresses(search);
    find_web_addresses(search);
    find_telephone_numbers(search);
    find_sentences(search);
    find_spaced_out(search);
    find_doubled(search);
    find_interleaved(search);
    PieceGuess guess = choose_cheapest(search);
    prefer_whole_passphrase(search, guess);
    return guess;
}

} // namespace parlor
