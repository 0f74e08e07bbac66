#include "model/pig_latin/words/characters.h"

#include "model/text/unicode.h"

#include <utf8proc.h>

#include <vector>

namespace parlor::pig_latin {
namespace {

bool within(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

/// Unicode's blocks of Latin letters; utf8proc knows no scripts.
bool is_in_latin_block(char32_t code) {
    return within(code, 0xC0, 0x2AF) || within(code, 0x1E00, 0x1EFF) ||
           within(code, 0x212A, 0x212B) || within(code, 0x2C60, 0x2C7F) ||
           within(code, 0xA722, 0xA7FF) || within(code, 0xAB30, 0xAB64) ||
           within(code, 0xFB00, 0xFB06);
}

/// An accent makes no difference: é is a vowel because e is.
Kind kind_of_latin_letter(utf8proc_int32_t letter) {
    std::array<utf8proc_int32_t, 4> parts{};
    utf8proc_decompose_char(letter, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
    const auto base = static_cast<char32_t>(utf8proc_tolower(parts[0]));
    if (base < 0x80) {
        return ascii_characters[base].kind;
    }
    return base == U'æ' || base == U'ø' || base == U'œ' || base == U'ĳ' ? Kind::vowel
                                                                        : Kind::consonant;
}

Kind kind_of_punctuation(char32_t code) {
    switch (code) {
    case U'\u2010': // hyphen
    case U'\u2011': // non-breaking hyphen
        return Kind::hyphen;
    case U'—':
    case U'–':
    case U'―':
    case U'…':
        return Kind::dash_or_ellipsis;
    default:
        return Kind::other_punctuation;
    }
}

/// The true one, and all that keyboards and word processors put in its place.
bool serves_as_apostrophe(char32_t code) {
    return std::u32string_view(U"’‘‛ʼʻʹ´′＇").find(code) != std::u32string_view::npos;
}

Kind kind_of(char32_t code, utf8proc_category_t category) {
    if (serves_as_apostrophe(code) || is_invisible(code)) {
        return Kind::apostrophe;
    }
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) {
        return is_in_latin_block(code) ? kind_of_latin_letter(static_cast<utf8proc_int32_t>(code))
                                       : Kind::other_script;
    }
    if (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) {
        // A variation selector is part of an emoji such as ❤️, though Unicode files it as a
        // mark.
        return within(code, 0xFE00, 0xFE0F) ? Kind::other_punctuation : Kind::accent;
    }
    if (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO) {
        return Kind::digit;
    }
    return is_white_space(code) ? Kind::space : kind_of_punctuation(code);
}

Character look_up_character(std::string_view text) {
    utf8proc_int32_t value = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &value);
    if (size <= 0) {
        return {U'\uFFFD', 1, Kind::symbol};
    }
    const auto code = static_cast<char32_t>(value);
    const utf8proc_category_t category = utf8proc_category(value);
    return {code, static_cast<std::uint8_t>(size), kind_of(code, category),
            category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT};
}

} // namespace

Character character_beyond_ascii(std::string_view text) {
    // Books are full of curly quotes, dashes and rules, so U+2000 to U+2FFF are looked up only
    // once.
    static const std::vector<Character> typography = [] {
        std::vector<Character> table;
        for (char32_t code = 0x2000; code < 0x3000; ++code) {
            table.push_back(look_up_character(to_utf8({&code, 1})));
        }
        return table;
    }();
    if (text.size() >= 3 && text[0] == '\xE2' && is_continuation_byte(text[1]) &&
        is_continuation_byte(text[2])) {
        const auto low_bits = [](char byte) { return static_cast<unsigned char>(byte) % 64U; };
        return typography[64 * low_bits(text[1]) + low_bits(text[2])];
    }
    return look_up_character(text);
}

std::size_t end_of_run(std::string_view text, std::size_t position) {
    for (Character next; (next = character_at(text, position)).kind != Kind::space;) {
        position += next.size;
    }
    return position;
}

std::size_t start_of_run(std::string_view text, std::size_t position) {
    while (position-- > 0) {
        if (const Character next = character_at(text, position); next.kind == Kind::space) {
            return position + next.size;
        }
    }
    return 0;
}

} // namespace parlor::pig_latin
