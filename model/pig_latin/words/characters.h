#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace parlor::pig_latin {

/// What a character is to the rules.
enum class Kind : std::uint8_t {
    space,
    // Latin letters. Y is a consonant or a vowel, depending on where it stands.
    vowel,
    consonant,
    y,
    accent,
    // What keeps a word from being translated.
    digit,
    symbol,
    other_script,
    // Punctuation.
    apostrophe,
    hyphen,
    comma_or_semicolon,
    dot,
    dash_or_ellipsis,
    other_punctuation,
};

struct Character {
    char32_t code = 0;
    /// In bytes of UTF-8.
    std::uint8_t size = 1;
    Kind kind = Kind::space;
    bool capital = false;

    [[nodiscard]] constexpr bool is_letter() const {
        return kind == Kind::vowel || kind == Kind::consonant || kind == Kind::y;
    }
    [[nodiscard]] constexpr bool is_punctuation() const { return kind >= Kind::apostrophe; }
};

inline constexpr std::array<Character, 128> ascii_characters = [] {
    std::array<Character, 128> table{};
    for (char32_t code = 0; code < table.size(); ++code) {
        table[code] = {code, 1, Kind::other_punctuation, code >= 'A' && code <= 'Z'};
    }
    const auto set = [&](std::string_view characters, Kind kind) {
        for (const char character : characters) {
            table[static_cast<unsigned char>(character)].kind = kind;
        }
    };
    set(" \t\n\v\f\r", Kind::space);
    set("aeiouAEIOU", Kind::vowel);
    set("bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ", Kind::consonant);
    set("yY", Kind::y);
    set("0123456789", Kind::digit);
    set("#$%&+/<=>\\^`|~", Kind::symbol);
    set("'", Kind::apostrophe);
    set("-", Kind::hyphen);
    set(",;", Kind::comma_or_semicolon);
    set(".", Kind::dot);
    return table;
}();

/// The character that `text` begins with. A byte that is not UTF-8 counts as a symbol.
[[nodiscard]] Character character_beyond_ascii(std::string_view text);

/// The character that begins at a byte of `text`. The end of the text counts as white space.
[[nodiscard]] inline Character character_at(std::string_view text, std::size_t position) {
    if (position >= text.size()) {
        return {};
    }
    const auto byte = static_cast<unsigned char>(text[position]);
    return byte < 0x80 ? ascii_characters[byte] : character_beyond_ascii(text.substr(position));
}

[[nodiscard]] constexpr bool is_ascii_alphanumeric(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

/// A soft hyphen or a joiner. Like an apostrophe, it is part of a word that it stands inside.
[[nodiscard]] constexpr bool is_invisible(char32_t code) {
    return code == 0xAD || (code >= 0x200B && code <= 0x200D) || code == 0x2060 || code == 0xFEFF;
}

/// The first white space at or after `position`, or the end of the text.
[[nodiscard]] std::size_t end_of_run(std::string_view text, std::size_t position);

/// Just past the last white space that begins before `position`, or 0.
[[nodiscard]] std::size_t start_of_run(std::string_view text, std::size_t position);

} // namespace parlor::pig_latin
