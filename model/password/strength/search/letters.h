#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

enum class LetterClass { letter, digit, symbol };

/// Some text in the forms that patterns are looked for in. Each has one element for a character.
struct Letters {
    /// `visible` is from visible_text.
    explicit Letters(std::u32string visible);

    [[nodiscard]] std::size_t size() const { return typed.size(); }
    /// Whatever is not ASCII's digits or punctuation counts as a letter.
    [[nodiscard]] LetterClass class_at(std::size_t index) const {
        const char32_t character = plain[index];
        if (character >= 0x80 || (character >= U'a' && character <= U'z')) {
            return LetterClass::letter;
        }
        return character >= U'0' && character <= U'9' ? LetterClass::digit : LetterClass::symbol;
    }
    /// False past the end.
    [[nodiscard]] bool is(LetterClass wanted, std::size_t index) const {
        return index < size() && class_at(index) == wanted;
    }
    /// Where the characters of this class that begin at `start` end.
    [[nodiscard]] std::size_t end_of(LetterClass wanted, std::size_t start) const;
    /// What these digits say, or -1 if they are not all digits.
    [[nodiscard]] int number_at(std::size_t start, std::size_t digits) const;
    /// What it takes to guess which of these letters are capitals.
    [[nodiscard]] double capital_bits(std::size_t start, std::size_t end) const;

    std::u32string typed;
    /// In small letters, without accents.
    std::u32string plain;
    /// From fold_to_bytes.
    std::string bytes;
    std::vector<bool> capital;
    bool ascii = true;
};

struct VisibleText {
    std::u32string characters;
    /// Where each was in the password.
    std::vector<std::size_t> places;
};

/// Joins accents to their letters and drops invisible characters, as neither hides a word.
[[nodiscard]] VisibleText visible_text(std::u32string_view password);

} // namespace parlor
