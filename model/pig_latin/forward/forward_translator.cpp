#include "model/pig_latin/forward/forward_translator.h"

#include "model/pig_latin/forward/fast_path.h"
#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"
#include "model/pig_latin/words/word_rules.h"

#include <bit>
#include <cstring>

namespace parlor::pig_latin {
namespace {

constexpr std::size_t buffer_size = 16 * 1024;
/// No byte becomes more than five, as in "a" to "a-way".
constexpr std::size_t room_for_a_window = 5 * window_size + 4 * copy_size;
constexpr char small_letter_bit = 0x20;

/// Punctuation that cannot change how the word beside it is translated.
constexpr bool is_harmless(Character character) {
    return character.is_punctuation() && character.code != '@';
}

/// Bit N of each mask describes byte N of a window.
struct Masks {
    std::uint64_t spaces = 0;
    std::uint64_t small_letters = 0;
    /// With y.
    std::uint64_t vowels = 0;
    std::uint64_t harmless = 0;
    std::uint64_t beyond_ascii = 0;
};

/// A byte's five mask bits, eight places apart, so that eight bytes' bits fit in one number.
constexpr std::array<std::uint64_t, 256> mask_bits = [] {
    std::array<std::uint64_t, 256> table{};
    table.fill(std::uint64_t{1} << 32);
    for (const Character character : ascii_characters) {
        const bool vowel = character.kind == Kind::vowel || character.kind == Kind::y;
        table[character.code] = (character.kind == Kind::space ? 1U : 0) |
                                (character.is_letter() && !character.capital ? 1U << 8 : 0) |
                                (vowel ? 1U << 16 : 0) | (is_harmless(character) ? 1U << 24 : 0);
    }
    return table;
}();

/// Adds such characters as curly quotes and no-break spaces, which no single byte shows.
void mark_beyond_ascii(const char* window, Masks& masks) {
    for (std::uint64_t rest = masks.beyond_ascii; rest != 0;) {
        const unsigned position = lowest_bit(rest);
        const Character character = character_at({window, window_size}, position);
        const std::uint64_t bytes = ((std::uint64_t{1} << character.size) - 1) << position;
        masks.spaces |= character.kind == Kind::space ? bytes : 0;
        masks.harmless |= is_harmless(character) ? bytes : 0;
        rest &= ~bytes;
    }
}

Masks masks_of(const char* window) {
    Masks masks;
#pragma GCC unroll 8
    for (unsigned group = 0; group < window_size; group += 8) {
        std::uint64_t bits = 0;
#pragma GCC unroll 8
        for (unsigned byte = 8; byte > 0; --byte) {
            bits = 2 * bits + mask_bits[static_cast<unsigned char>(window[group + byte - 1])];
        }
        masks.spaces |= (bits & 0xFF) << group;
        masks.small_letters |= (bits >> 8 & 0xFF) << group;
        masks.vowels |= (bits >> 16 & 0xFF) << group;
        masks.harmless |= (bits >> 24 & 0xFF) << group;
        masks.beyond_ascii |= (bits >> 32) << group;
    }
    mark_beyond_ascii(window, masks);
    return masks;
}

/// 1 to 26 for a letter of either case.
std::size_t place_in_alphabet(char letter) {
    return static_cast<unsigned char>(letter) % 32;
}

bool is_ascii_letter(char byte) {
    return static_cast<unsigned char>((byte | small_letter_bit) - 'a') < 26;
}

} // namespace

ForwardTranslator::ForwardTranslator(Dialect dialect)
    : dialect_(std::move(dialect)), buffer_(buffer_size) {
    for (const std::string& word : dialect_.kept.words()) {
        if (const std::string letters = folded(word); letters.size() <= copy_size) {
            kept_lengths_[place_in_alphabet(letters.front())] |= 1U << letters.size();
        }
    }
    for (const bool for_vowel : {false, true}) {
        const std::string_view suffix = spelling(for_vowel ? dialect_.suffix : Suffix::ay);
        suffix_sizes_[for_vowel] =
            static_cast<unsigned>(suffix.copy(suffixes_[for_vowel].data(), 4));
    }
}

void ForwardTranslator::translate(std::string_view text, std::string& result) {
    while (!text.empty()) {
        char* out = buffer_.data();
        while (text.size() >= window_size + copy_size &&
               out + room_for_a_window <= buffer_.data() + buffer_size) {
            const std::size_t used = translate_window(text.data(), out);
            if (used == 0) {
                break;
            }
            text.remove_prefix(used);
        }
        result.append(buffer_.data(), out);

        // The text is nearly over, or a run is longer than a window, or the buffer was full.
        const std::size_t run = end_of_run(text, 0);
        const std::string_view rest = text.substr(0, run + character_at(text, run).size);
        result += translate_by_the_rules(rest);
        text.remove_prefix(rest.size());
    }
}

/// Translates the runs that end within the window, and returns how many bytes that was.
std::size_t ForwardTranslator::translate_window(const char* window, char*& end_of_output) {
    const Masks masks = masks_of(window);
    const std::uint64_t after_space = masks.spaces << 1 | 1;
    std::uint64_t starts = ~masks.spaces & after_space;
    std::uint64_t ends = masks.spaces & ~after_space;
    // The sum's carry takes each start past the punctuation that opens its run.
    std::uint64_t words = (masks.harmless + starts) & ~masks.harmless;
    const std::uint64_t past_letters = ~masks.small_letters & ~words;

    char* out = end_of_output;
    unsigned copied = 0;
    for (; ends != 0; starts &= starts - 1, words &= words - 1, ends &= ends - 1) {
        const unsigned word = lowest_bit(words);
        const unsigned end = lowest_bit(ends);
        const unsigned letters = lowest_bit(past_letters >> word);
        const unsigned word_end = word + letters;
        const bool plain = letters < copy_size && is_ascii_letter(window[word]) &&
                           word_end + lowest_bit(~(masks.harmless >> word_end)) == end;
        if (plain && suits_fast_path(window + word, letters)) {
            out = copy_gap(window + copied, word - copied, out);
            out = write_plain_word(window + word, letters, masks.vowels >> word, out);
            copied = word_end;
        } else if (word != end) {
            const unsigned start = lowest_bit(starts);
            out = copy_gap(window + copied, start - copied, out);
            out = write_other_run({window + start, end - start}, out);
            copied = end;
        }
    }
    const auto used = static_cast<unsigned>(std::bit_width(masks.spaces));
    end_of_output = copy_gap(window + copied, used - copied, out);
    return used;
}

/// False if the dialect's options may change the word's translation.
inline bool ForwardTranslator::suits_fast_path(const char* word, unsigned letters) const {
    if ((kept_lengths_[place_in_alphabet(*word)] >> letters & 1) != 0) {
        return false;
    }
    return !dialect_.qu_as_one ||
           (*word != 'Q' && std::string_view(word, letters).find('q') == std::string_view::npos);
}

inline char* ForwardTranslator::write_plain_word(const char* word, unsigned letters,
                                                 std::uint64_t vowels, char* out) const {
    const bool starts_with_y = (*word | small_letter_bit) == 'y';
    const unsigned first_vowel = lowest_bit((vowels ^ (starts_with_y ? 1 : 0)) | 1U << letters);
    const unsigned moving = first_vowel == letters ? 0 : first_vowel;
    // Flipping this bit in the old first letter and the new one hands a capital over.
    const char capital = static_cast<char>(~*word & small_letter_bit);

    std::memcpy(out, word + moving, copy_size);
    *out = static_cast<char>((word[moving] | small_letter_bit) ^ capital);
    out += letters - moving;
    *out = '-';
    out += dialect_.hyphenated ? 1 : 0;
    std::memcpy(out, word, copy_size);
    *out = static_cast<char>(*word | small_letter_bit);
    out += moving;
    std::memcpy(out, suffixes_[first_vowel == 0].data(), 4);
    return out + suffix_sizes_[first_vowel == 0];
}

char* ForwardTranslator::write_other_run(std::string_view run, char* out) {
    const auto by_the_rules = [this](std::string_view text) {
        return translate_by_the_rules(text);
    };
    if (const RunCache::Entry* entry = cache_.find(run, by_the_rules)) {
        std::memcpy(out, entry->translation.data(), entry->translation.size());
        return out + entry->size;
    }
    return out + by_the_rules(run).copy(out, std::string_view::npos);
}

/// The result is valid until the next call.
std::string_view ForwardTranslator::translate_by_the_rules(std::string_view text) {
    find_words(text, dialect_.kept, found_);
    by_the_rules_.clear();
    std::size_t copied = 0;
    for (const Found& word : found_) {
        if (word.obstacle == Obstacle::none) {
            by_the_rules_.append(text, copied, word.range.begin - copied);
            append_pig_latin(by_the_rules_, word.range.of(text), dialect_);
            copied = word.range.end;
        }
    }
    return by_the_rules_.append(text, copied);
}

} // namespace parlor::pig_latin
