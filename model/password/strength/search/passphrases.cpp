#include "model/password/strength/search/search.h"
#include "model/password/strength/word_lists.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

// Words drawn evenly from a published list cost what the list does, however rare each one is.
namespace parlor {
namespace {

struct WordPlace {
    std::size_t start;
    std::size_t length;
};

/// The words that cover most of `lower`, and of those the fewest.
std::vector<WordPlace> cover_with_words(std::string_view lower) {
    constexpr std::size_t longest_eff_word = 9;
    constexpr std::size_t longest = 45;
    const LexiconNode root = LexiconNode::built_in();
    // From each place on: the best score, and the length of the word there that gives it.
    std::vector<std::size_t> score(lower.size() + 1);
    std::vector<std::size_t> word_length(lower.size() + 1);
    std::size_t letters = 0;
    for (std::size_t start = lower.size(); start-- > 0;) {
        const char byte = lower[start];
        letters = byte >= 'a' && byte <= 'z' ? letters + 1 : 0;
        score[start] = score[start + 1];
        const auto consider = [&](std::size_t length) {
            const std::size_t with_word = score[start + length] + 2 * length - 1;
            if (with_word > score[start]) {
                score[start] = with_word;
                word_length[start] = length;
            }
        };
        std::optional<LexiconNode> node = root;
        for (std::size_t length = 1; length <= std::min(lower.size() - start, longest_eff_word) &&
                                     (node = node->after(lower.substr(start + length - 1, 1)));
             ++length) {
            if (const auto entry = node->entry(); entry && entry->listed) {
                consider(length);
            }
        }
        for (std::size_t length = longest_eff_word + 1; length <= std::min(letters, longest);
             ++length) {
            if (is_long_word(lower.substr(start, length))) {
                consider(length);
            }
        }
    }

    std::vector<WordPlace> places;
    for (std::size_t start = 0; start < lower.size();) {
        if (word_length[start] > 0) {
            places.push_back({start, word_length[start]});
        }
        start += std::max<std::size_t>(word_length[start], 1);
    }
    return places;
}

/// One bit for a habit that every word keeps; otherwise a bit for each capital.
double phrase_capital_bits(const std::string& bytes, std::span<const WordPlace> places) {
    std::size_t letters = 0;
    std::size_t capitals = 0;
    std::size_t initials = 0;
    for (const WordPlace& place : places) {
        letters += place.length;
        for (std::size_t offset = 0; offset < place.length; ++offset) {
            const char byte = bytes[place.start + offset];
            const std::size_t capital = byte >= 'A' && byte <= 'Z' ? 1 : 0;
            capitals += capital;
            initials += offset == 0 ? capital : 0;
        }
    }
    const bool habit = capitals == letters || (capitals == initials && initials == places.size());
    return habit ? 1 : static_cast<double>(std::min(capitals, letters - capitals));
}

std::string_view gap_after(std::string_view lower, const WordPlace& word, const WordPlace& next) {
    return lower.substr(word.start + word.length, next.start - word.start - word.length);
}

void offer_phrase(Search& search, std::string_view lower, std::span<const WordPlace> words) {
    Candidate phrase{{PieceKind::listed_word, words[0].start,
                      words.back().start + words.back().length - words[0].start},
                     phrase_capital_bits(search.text.bytes, words)};
    std::set<std::string_view> seen;
    for (const WordPlace& place : words) {
        const std::string_view word = lower.substr(place.start, place.length);
        const double list_bits =
            is_eff_word(word) ? std::log2(eff_words().size()) : long_word_bits();
        phrase.bits += seen.insert(word).second ? list_bits : std::log2(seen.size() + 1);
    }
    if (words.size() == 1) {
        phrase.piece.kind = PieceKind::word;
        phrase.piece.language = Language::english;
    } else if (const std::string_view gap = gap_after(lower, words[0], words[1]);
               gap.size() != 1 || gap.find_first_of(" -_.") != 0) {
        // Any guesser tries the usual separators.
        constexpr double mark_bits = 5;
        phrase.bits += mark_bits * static_cast<double>(gap.size());
    }
    search.candidates.push_back(phrase);
}

} // namespace

void find_passphrases(Search& search) {
    constexpr std::size_t longest_separator = 3;
    const std::string lower = ascii_lower_case(search.text.bytes);
    const std::vector<WordPlace> words = cover_with_words(lower);
    for (std::size_t first = 0; first < words.size();) {
        std::size_t end = first + 1;
        for (; end < words.size(); ++end) {
            const std::string_view gap = gap_after(lower, words[end - 1], words[end]);
            if (gap.size() > longest_separator ||
                gap != gap_after(lower, words[first], words[first + 1])) {
                break;
            }
        }
        offer_phrase(search, lower, std::span(words).subspan(first, end - first));
        // A phrase's last word may be the first of one with another separator.
        first = std::max(first + 1, end - 1);
    }
}

std::vector<Piece> split_passphrase(const Letters& text, const Piece& phrase) {
    std::vector<Piece> pieces;
    std::size_t end = phrase.start;
    for (const WordPlace& word :
         cover_with_words(ascii_lower_case(text.bytes.substr(phrase.start, phrase.length)))) {
        const std::size_t start = phrase.start + word.start;
        if (start > end) {
            pieces.push_back({PieceKind::separator, end, start - end});
        }
        pieces.push_back({PieceKind::listed_word, start, word.length});
        end = start + word.length;
    }
    pieces.back().length += phrase.start + phrase.length - end;
    return pieces;
}

} // namespace parlor
