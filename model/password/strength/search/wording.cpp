#include "model/password/strength/search/wording.h"

#include "model/password/strength/lexicon/letter_model.h"
#include "model/password/strength/lexicon/lexicon.h"
#include "model/password/strength/search/spellings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utf8proc.h>

namespace parlor {
namespace {

/// Latin letters, with and without accents, end here.
constexpr char32_t first_other_script = 0x250;

bool is_in_a_word(const Letters& text, std::size_t place) {
    if (!text.is(LetterClass::letter, place)) {
        return false;
    }
    const char32_t character = text.plain[place];
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

/// The end of the letters at `start`, or of the next word of "MyLittlePony".
std::size_t end_of_token(const Letters& text, std::size_t start) {
    std::size_t end = start + 1;
    const bool all_capitals = text.capital[start] && is_in_a_word(text, end) && text.capital[end];
    while (is_in_a_word(text, end) && text.capital[end] == all_capitals) {
        ++end;
    }
    // The last capital of "IAmHere" begins the next word.
    return all_capitals && is_in_a_word(text, end) ? end - 1 : end;
}

/// The end of the punctuation at `start`, if it could stand between two words.
std::size_t end_of_gap(const Letters& text, std::size_t start) {
    constexpr std::u32string_view marks = U" -_.,'’;:!?\"“”—–…";
    constexpr std::size_t longest = 4;
    std::size_t end = start;
    while (end < std::min(start + longest, text.size()) &&
           marks.find(text.plain[end]) != std::u32string_view::npos) {
        ++end;
    }
    return end;
}

/// The cheapest words that make up one token. Letters that no word covers become unknown words.
std::vector<ReadWord> split_into_words(std::u32string_view token) {
    constexpr double further_word_bits = 4;
    constexpr double unknown_letter_bits = 7;
    struct Split {
        double bits = std::numeric_limits<double>::infinity();
        ReadWord last;
    };
    std::vector<Split> splits(token.size() + 1);
    splits[0].bits = 0;
    std::string letters;
    for (std::size_t start = 0; start < token.size(); ++start) {
        const auto reach = [&](const ReadWord& word, double bits) {
            if (Split& split = splits[start + word.length];
                splits[start].bits + bits < split.bits) {
                split = {splits[start].bits + bits, word};
            }
        };
        reach({1, std::log2(26)},
              unknown_letter_bits +
                  (start == 0 || splits[start].last.known ? 2 * further_word_bits : 0));
        std::optional<LexiconNode> node = LexiconNode::built_in();
        for (std::size_t end = start + 1; end <= token.size() && node; ++end) {
            letters.clear();
            append_key_letters(letters, token[end - 1]);
            node = node->after(letters);
            const auto entry = node ? node->entry() : std::nullopt;
            // Nearly any letter or two is in some list.
            if (entry && (end - start > 2 || entry->grammar || end - start == token.size())) {
                reach({end - start, entry->bits, true, entry->grammar, entry->listed},
                      end - start == token.size() ? 0 : entry->bits + further_word_bits);
            }
        }
    }
    std::vector<ReadWord> words;
    for (std::size_t end = token.size(); end > 0; end -= splits[end].last.length) {
        const ReadWord& word = splits[end].last;
        if (!word.known && !words.empty() && !words.back().known) {
            words.back().length += word.length;
            words.back().bits += word.bits;
        } else {
            words.push_back(word);
        }
    }
    return words;
}

struct Token {
    std::size_t start;
    std::size_t end;
};

/// The tokens that follow one another from `start`.
std::vector<Token> tokens_from(const Letters& text, std::size_t start, Numbers numbers) {
    constexpr std::size_t longest_number = 4;
    std::vector<Token> tokens;
    while (is_in_a_word(text, start)) {
        const std::size_t end = end_of_token(text, start);
        tokens.push_back({start, end});
        start = end_of_gap(text, end);
        const std::size_t number_end = text.end_of(LetterClass::digit, start);
        const std::size_t next = end_of_gap(text, number_end);
        const bool is_apart = start > end && next > number_end;
        if (number_end > start && number_end <= start + longest_number &&
            (is_apart || numbers == Numbers::anywhere) && is_in_a_word(text, next)) {
            tokens.push_back({start, number_end});
            start = next;
        }
    }
    return tokens;
}

/// Measures the letters, which is quick. False if their capitals are scattered, as random ones are.
bool measure(const Letters& text, std::span<const Token> tokens, Wording& wording) {
    constexpr double other_script_likeness = 2;
    std::string latin;
    std::size_t case_changes = 0;
    for (const Token& token : tokens) {
        case_changes +=
            token.start > wording.start && is_in_a_word(text, token.start - 1) ? 1U : 0U;
        for (std::size_t place = token.start; place < token.end; ++place) {
            const auto small = static_cast<char>(text.bytes[place] | 0x20);
            if (text.plain[place] >= first_other_script) {
                wording.likeness += other_script_likeness;
            } else if (small >= 'a' && small <= 'z') {
                latin += small;
            }
        }
        wording.letters += token.end - token.start;
    }
    wording.likeness += likeness_to_words(latin);
    wording.stray_capital =
        case_changes > 0 && std::ranges::any_of(tokens.subspan(1), [&](const Token& token) {
            return !text.capital[token.start];
        });
    return 5 * (case_changes + 1) <= 2 * wording.letters;
}

} // namespace

std::vector<Wording> read_wordings(const Letters& text, Numbers numbers) {
    constexpr std::size_t fewest_letters = 7;
    std::vector<Wording> wordings;
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::vector<Token> tokens = tokens_from(text, start, numbers);
        if (tokens.empty()) {
            continue;
        }
        Wording wording{start, tokens.back().end};
        start = wording.end;
        const bool has_number = std::ranges::any_of(
            tokens, [&](const Token& token) { return text.is(LetterClass::digit, token.start); });
        if ((numbers == Numbers::anywhere && !has_number) || !measure(text, tokens, wording) ||
            wording.letters < fewest_letters || wording.likeness < 0) {
            continue;
        }
        for (const auto& [first, end] : tokens) {
            const std::size_t length = end - first;
            if (text.is(LetterClass::digit, first)) {
                wording.words.push_back(
                    {length, std::log2(10) * static_cast<double>(length), true, length == 1});
            } else if (first > 0 && length <= 2 &&
                       (text.plain[first - 1] == U'\'' || text.plain[first - 1] == U'’')) {
                wording.words.push_back({length, 3, true, true}); // the "ll" of "we'll"
            } else {
                std::ranges::copy(
                    split_into_words(std::u32string_view(text.plain).substr(first, length)),
                    std::back_inserter(wording.words));
            }
        }
        wordings.push_back(std::move(wording));
    }
    return wordings;
}

} // namespace parlor
