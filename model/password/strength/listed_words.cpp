#include "model/password/strength/listed_words.h"

#include "model/password/strength/word_lists.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace parlor {
namespace {

struct WordPlace {
    std::size_t start;
    std::size_t length;
};

/// The words that cover most of `lower`, and of those the fewest.
std::vector<WordPlace> cover_with_words(std::string_view lower) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest_eff_word = 9;
    constexpr std::size_t longest = 45;
    // From each place on: the best score, and the length of the word there that gives it.
    std::vector<std::size_t> score(lower.size() + 1);
    std::vector<std::size_t> word_length(lower.size() + 1);
    std::size_t letters = 0;
    for (std::size_t start = lower.size(); start-- > 0;) {
        const char byte = lower[start];
        letters = (byte >= 'a' && byte <= 'z') || byte == '-' ? letters + 1 : 0;
        score[start] = score[start + 1];
        for (std::size_t length = shortest; length <= std::min(letters, longest); ++length) {
            const std::string_view word = lower.substr(start, length);
            const std::size_t with_word = score[start + length] + 2 * length - 1;
            if (with_word > score[start] &&
                (length <= longest_eff_word ? is_eff_word(word) : is_long_word(word))) {
                score[start] = with_word;
                word_length[start] = length;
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
double capital_bits(const std::string& bytes, const std::vector<WordPlace>& places) {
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

} // namespace

std::optional<PatternGuess> find_listed_words(const std::string& bytes) {
    const std::string lower = ascii_lower_case(bytes);
    const std::vector<WordPlace> places = cover_with_words(lower);

    PatternGuess words;
    std::set<std::string> seen;
    std::optional<std::string> separator;
    std::string rest;
    std::size_t end = 0;
    for (const WordPlace& place : places) {
        const std::string gap = bytes.substr(end, place.start - end);
        if (end > 0 && !separator) {
            separator = gap;
            // Any guesser tries the usual separators.
            rest += gap.size() == 1 && gap.find_first_of(" -_.") == 0 ? "" : gap;
        } else if (gap != separator) {
            rest += gap;
        }
        const std::string word = lower.substr(place.start, place.length);
        const bool eff = is_eff_word(word);
        const double list_bits = eff ? std::log2(eff_words().size()) : long_word_bits();
        words.bits += seen.insert(word).second ? list_bits : std::log2(seen.size() + 1);
        words.pieces.push_back(
            {eff && places.size() > 1 ? Pattern::listed_words : Pattern::word, place.length});
        end = place.start + place.length;
    }
    rest += bytes.substr(end);
    if (2 * rest.size() >= bytes.size()) {
        return std::nullopt;
    }

    const PatternGuess others = find_patterns(rest);
    words.bits += capital_bits(bytes, places) + others.bits;
    words.pieces.insert(words.pieces.end(), others.pieces.begin(), others.pieces.end());
    return words;
}

} // namespace parlor
