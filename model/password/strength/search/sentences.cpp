#include "model/password/strength/search/search.h"
#include "model/password/strength/search/wording.h"

#include <algorithm>
#include <numeric>

// Parlor has no list of quotations, and no words for most languages. Guessers have both, so text
// that reads as language is held to what it would cost them.
namespace parlor {
namespace {

std::size_t count_of(const Wording& wording, bool ReadWord::*flag) {
    return static_cast<std::size_t>(std::ranges::count(wording.words, true, flag));
}

bool is_sentence(const Wording& wording) {
    const std::size_t words = wording.words.size();
    return words >= 4 && 4 * count_of(wording, &ReadWord::grammar) >= words &&
           5 * count_of(wording, &ReadWord::known) >= 4 * words &&
           count_of(wording, &ReadWord::listed) < words;
}

/// Its dearest words, since the others can be guessed from them.
double sentence_bits(const Wording& wording) {
    constexpr std::size_t dearest_words = 5;
    constexpr std::size_t longest_saying = 12;
    constexpr double further_word_bits = 4;
    constexpr double least_bits = 40;
    std::vector<double> costs;
    std::ranges::transform(wording.words, std::back_inserter(costs), &ReadWord::bits);
    std::ranges::sort(costs, std::greater());
    const std::size_t beyond = costs.size() - std::min(costs.size(), longest_saying);
    costs.resize(dearest_words);
    return std::max(std::accumulate(costs.begin(), costs.end(), 0.0), least_bits) +
           further_word_bits * static_cast<double>(beyond);
}

/// Known words of a good length may have been drawn at random, and each then counts in full.
bool is_word_after_word(const Wording& wording) {
    const std::size_t words = wording.words.size();
    return count_of(wording, &ReadWord::known) == words &&
           (2 * wording.letters >= 9 * words || count_of(wording, &ReadWord::listed) == words);
}

/// What a guesser who knows the language needs.
double unlisted_bits(const Letters& text, const Wording& wording) {
    constexpr double language_bits = 10;
    constexpr double letter_bits = 1.6;
    constexpr double syllable_bits = 4;
    constexpr char32_t first_syllable = 0x2E80; // of Chinese, Japanese and Korean
    const auto syllables = static_cast<double>(
        std::ranges::count_if(text.plain.substr(wording.start, wording.end - wording.start),
                              [](char32_t character) { return character >= first_syllable; }));
    return language_bits + syllable_bits * syllables +
           letter_bits * (static_cast<double>(wording.letters) - syllables);
}

void offer_sentence(Search& search, const Wording& wording, double bits) {
    const Letters& text = search.text;
    search.offer(PieceKind::sentence, wording.start, wording.end, bits);
    if (wording.end < text.size() &&
        std::u32string_view(U".!?").find(text.plain[wording.end]) != std::u32string::npos) {
        search.offer(PieceKind::sentence, wording.start, wording.end + 1, bits + 1);
    }
}

} // namespace

void find_sentences(Search& search) {
    constexpr double least_likeness = 6;
    const Letters& text = search.text;
    for (const Wording& wording : read_wordings(text, Numbers::set_apart)) {
        const bool reads_as_language = wording.likeness >= least_likeness &&
                                       !wording.stray_capital && !is_word_after_word(wording);
        if (is_sentence(wording)) {
            // Short words of the lists can happen to spell a sentence of another language.
            const double bits = sentence_bits(wording);
            offer_sentence(search, wording,
                           reads_as_language ? std::min(bits, unlisted_bits(text, wording)) : bits);
        } else if (reads_as_language) {
            search.offer(PieceKind::unlisted_words, wording.start, wording.end,
                         unlisted_bits(text, wording));
        }
    }
    // Random passwords have digits among their letters too, so only known words will do here.
    for (const Wording& wording : read_wordings(text, Numbers::anywhere)) {
        if (wording.likeness >= least_likeness && is_sentence(wording) &&
            count_of(wording, &ReadWord::known) == wording.words.size()) {
            offer_sentence(search, wording, sentence_bits(wording));
        }
    }
}

} // namespace parlor
