#include "model/pig_latin/forward_translator.h"

#include "model/pig_latin/characters.h"
#include "model/pig_latin/letter_case.h"
#include "model/pig_latin/word_rules.h"

#include <bit>
#include <cstring>

// What slows a loop over letters is the processor guessing wrongly where each word ends. So the
// fast path sorts 64 bytes at once into bit masks, finds words by counting bits, and copies a fixed
// 16 bytes where it needs fewer: the next copy overwrites the excess.
namespace parlor::pig_latin {
namespace {

constexpr unsigned window_size = 64;
constexpr unsigned copy_size = 16;
constexpr std::size_t buffer_size = 16 * 1024;
/// No byte becomes more than five, as in "a" to "a-way".
constexpr std::size_t room_for_a_window = 5 * window_size + 2 * copy_size;
constexpr char small_letter_bit = 0x20;

/// Punctuation that cannot change how the word beside it is translated.
constexpr bool is_harmless(Character character) {
    return character.is_punctuation() && character.code != '@';
}

/// How many bytes of harmless punctuation `text` begins with.
unsigned skip_harmless(std::string_view text) {
    unsigned size = 0;
    for (Character next; is_harmless(next = character_at(text, size));) {
        size += next.size;
    }
    return size;
}

/// Bit N of each mask describes byte N of a window.
struct Masks {
    std::uint64_t spaces = 0;
    std::uint64_t small_letters = 0;
    /// With y.
    std::uint64_t vowels = 0;
    std::uint64_t harmless = 0;
};

/// A byte's four mask bits, eight places apart, so that eight bytes' bits fit in one number.
constexpr std::array<std::uint32_t, 256> mask_bits = [] {
    std::array<std::uint32_t, 256> table{};
    for (const Character character : ascii_characters) {
        const bool vowel = character.kind == Kind::vowel || character.kind == Kind::y;
        table[character.code] = (character.kind == Kind::space ? 1U : 0) |
                                (character.is_letter() && !character.capital ? 1U << 8 : 0) |
                                (vowel ? 1U << 16 : 0) | (is_harmless(character) ? 1U << 24 : 0);
    }
    return table;
}();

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
        masks.harmless |= (bits >> 24) << group;
    }
    return masks;
}

unsigned lowest_bit(std::uint64_t mask) {
    return static_cast<unsigned>(std::countr_zero(mask));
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
    char* out = end_of_output;
    unsigned start = 0;
    for (std::uint64_t spaces = masks.spaces; spaces != 0; spaces &= spaces - 1) {
        const unsigned space = lowest_bit(spaces);
        const std::string_view run(window + start, space - start);
        const unsigned before = is_ascii_letter(window[start]) ? 0 : skip_harmless(run);
        const char* const word = run.data() + before;
        const unsigned first = start + before;
        const unsigned letters = lowest_bit(~(masks.small_letters >> first | 1));
        const unsigned after = space - first - letters;
        const bool plain = run.size() < copy_size && is_ascii_letter(*word) &&
                           (lowest_bit(~(masks.harmless >> first >> letters)) == after ||
                            skip_harmless({word + letters, after}) == after);
        if (plain && suits_fast_path(word, letters)) {
            std::memcpy(out, run.data(), copy_size);
            out = write_plain_word(word, letters, masks.vowels >> first, out + before);
            std::memcpy(out, word + letters, copy_size);
            out += after;
        } else if (!run.empty()) {
            out += translate_by_the_rules(run).copy(out, room_for_a_window);
        }
        *out++ = window[space];
        start = space + 1;
    }
    end_of_output = out;
    return start;
}

/// False where the dialect may have something to say.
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
