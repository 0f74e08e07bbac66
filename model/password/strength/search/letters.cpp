#include "model/password/strength/search/letters.h"

#include "model/password/strength/folding.h"

#include <algorithm>
#include <cmath>

namespace parlor {

Letters::Letters(std::u32string visible)
    : typed(std::move(visible)), plain(typed), bytes(fold_to_bytes(typed)), capital(typed.size()) {
    bytes.resize(size(), '?');
    for (std::size_t index = 0; index < size(); ++index) {
        const char32_t character = typed[index];
        // The breve of "й" is no accent: the letter has a key of its own.
        const bool russian = character >= U'Ё' && character <= U'ё';
        const char32_t base = russian ? character : base_character(character).value_or(character);
        plain[index] = small_letter(base);
        capital[index] = plain[index] != base;
        ascii = ascii && character < 0x80;
    }
}

std::size_t Letters::end_of(LetterClass wanted, std::size_t start) const {
    while (is(wanted, start)) {
        ++start;
    }
    return start;
}

int Letters::number_at(std::size_t start, std::size_t digits) const {
    int number = 0;
    for (std::size_t index = start; index < start + digits; ++index) {
        if (!is(LetterClass::digit, index)) {
            return -1;
        }
        number = 10 * number + static_cast<int>(plain[index] - U'0');
    }
    return number;
}

double Letters::capital_bits(std::size_t start, std::size_t end) const {
    std::size_t letters = 0;
    std::size_t capitals = 0;
    std::size_t at_even_places = 0;
    bool initials_only = true;
    for (std::size_t index = start; index < end; ++index) {
        if (is(LetterClass::letter, index)) {
            if (capital[index]) {
                ++capitals;
                at_even_places += 1 - letters % 2;
                initials_only =
                    initials_only && (index == start || !is(LetterClass::letter, index - 1));
            }
            ++letters;
        }
    }
    if (capitals == 0) {
        return 0;
    }
    if (capitals == letters || initials_only) {
        return 1;
    }
    if ((at_even_places == capitals && capitals == (letters + 1) / 2) ||
        (at_even_places == 0 && capitals == letters / 2)) {
        return 2;
    }
    double bits = 2;
    for (std::size_t chosen = 0; chosen < std::min(capitals, letters - capitals); ++chosen) {
        bits += std::log2(static_cast<double>(letters - chosen) / static_cast<double>(chosen + 1));
    }
    return bits;
}

VisibleText visible_text(std::u32string_view password) {
    constexpr char32_t first_combining = 0x300;
    VisibleText text;
    text.characters.reserve(password.size());
    text.places.reserve(password.size());
    for (std::size_t place = 0; place < password.size(); ++place) {
        const char32_t character = password[place];
        if (character >= first_combining && !text.characters.empty()) {
            const std::u32string joined =
                composed(std::u32string{text.characters.back(), character});
            if (joined.size() == 1) {
                text.characters.back() = joined[0];
                continue;
            }
        }
        if (base_character(character)) {
            text.characters += character;
            text.places.push_back(place);
        }
    }
    return text;
}

} // namespace parlor
