#include "model/password/inspection/character_list.h"

#include "model/text/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>

namespace parlor {
namespace {

constexpr std::array<std::string_view, 33> low_character_names{"NULL",
                                                               "START OF HEADING",
                                                               "START OF TEXT",
                                                               "END OF TEXT",
                                                               "END OF TRANSMISSION",
                                                               "ENQUIRY",
                                                               "ACKNOWLEDGE",
                                                               "BELL",
                                                               "BACKSPACE",
                                                               "TAB",
                                                               "LINE FEED",
                                                               "VERTICAL TAB",
                                                               "FORM FEED",
                                                               "CARRIAGE RETURN",
                                                               "SHIFT OUT",
                                                               "SHIFT IN",
                                                               "DATA LINK ESCAPE",
                                                               "DEVICE CONTROL ONE",
                                                               "DEVICE CONTROL TWO",
                                                               "DEVICE CONTROL THREE",
                                                               "DEVICE CONTROL FOUR",
                                                               "NEGATIVE ACKNOWLEDGE",
                                                               "SYNCHRONOUS IDLE",
                                                               "END OF TRANSMISSION BLOCK",
                                                               "CANCEL",
                                                               "END OF MEDIUM",
                                                               "SUBSTITUTE",
                                                               "ESCAPE",
                                                               "FILE SEPARATOR",
                                                               "GROUP SEPARATOR",
                                                               "RECORD SEPARATOR",
                                                               "UNIT SEPARATOR",
                                                               "SPACE"};

struct CharacterName {
    char32_t character;
    std::string_view name;
};

constexpr CharacterName other_character_names[]{{0x7F, "DELETE"},
                                                {0x85, "NEXT LINE"},
                                                {0xA0, "NO-BREAK SPACE"},
                                                {0xAD, "SOFT HYPHEN"},
                                                {0x34F, "COMBINING GRAPHEME JOINER"},
                                                {0x61C, "ARABIC LETTER MARK"},
                                                {0x115F, "HANGUL CHOSEONG FILLER"},
                                                {0x1160, "HANGUL JUNGSEONG FILLER"},
                                                {0x1680, "OGHAM SPACE MARK"},
                                                {0x180E, "MONGOLIAN VOWEL SEPARATOR"},
                                                {0x2000, "EN QUAD"},
                                                {0x2001, "EM QUAD"},
                                                {0x2002, "EN SPACE"},
                                                {0x2003, "EM SPACE"},
                                                {0x2004, "THREE-PER-EM SPACE"},
                                                {0x2005, "FOUR-PER-EM SPACE"},
                                                {0x2006, "SIX-PER-EM SPACE"},
                                                {0x2007, "FIGURE SPACE"},
                                                {0x2008, "PUNCTUATION SPACE"},
                                                {0x2009, "THIN SPACE"},
                                                {0x200A, "HAIR SPACE"},
                                                {0x200B, "ZERO WIDTH SPACE"},
                                                {0x200C, "ZERO WIDTH NON-JOINER"},
                                                {0x200D, "ZERO WIDTH JOINER"},
                                                {0x200E, "LEFT-TO-RIGHT MARK"},
                                                {0x200F, "RIGHT-TO-LEFT MARK"},
                                                {0x2028, "LINE SEPARATOR"},
                                                {0x2029, "PARAGRAPH SEPARATOR"},
                                                {0x202A, "LEFT-TO-RIGHT EMBEDDING"},
                                                {0x202B, "RIGHT-TO-LEFT EMBEDDING"},
                                                {0x202C, "POP DIRECTIONAL FORMATTING"},
                                                {0x202D, "LEFT-TO-RIGHT OVERRIDE"},
                                                {0x202E, "RIGHT-TO-LEFT OVERRIDE"},
                                                {0x202F, "NARROW NO-BREAK SPACE"},
                                                {0x205F, "MEDIUM MATHEMATICAL SPACE"},
                                                {0x2060, "WORD JOINER"},
                                                {0x2061, "FUNCTION APPLICATION"},
                                                {0x2062, "INVISIBLE TIMES"},
                                                {0x2063, "INVISIBLE SEPARATOR"},
                                                {0x2064, "INVISIBLE PLUS"},
                                                {0x2066, "LEFT-TO-RIGHT ISOLATE"},
                                                {0x2067, "RIGHT-TO-LEFT ISOLATE"},
                                                {0x2068, "FIRST STRONG ISOLATE"},
                                                {0x2069, "POP DIRECTIONAL ISOLATE"},
                                                {0x2800, "BRAILLE PATTERN BLANK"},
                                                {0x3000, "IDEOGRAPHIC SPACE"},
                                                {0x3164, "HANGUL FILLER"},
                                                {0xFEFF, "ZERO WIDTH NO-BREAK SPACE"},
                                                {0xFFA0, "HALFWIDTH HANGUL FILLER"}};

/// The character itself if it can be seen, or else its name.
std::string show_character(char32_t character) {
    if (character < low_character_names.size()) {
        return std::string(low_character_names[character]);
    }
    for (const CharacterName& named : other_character_names) {
        if (named.character == character) {
            return std::string(named.name);
        }
    }
    if (character >= 0xFE00 && character <= 0xFE0F) {
        return fmt::format("VARIATION SELECTOR-{}", character - 0xFE00 + 1);
    }
    const auto* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
    if (property->category == UTF8PROC_CATEGORY_CC) {
        return "CONTROL CHARACTER";
    }
    if (property->category == UTF8PROC_CATEGORY_CF || property->ignorable != 0) {
        return "FORMAT CHARACTER";
    }
    // An accent would sit on the space before it, so it gets the usual dotted circle.
    const bool accent =
        property->category == UTF8PROC_CATEGORY_MN || property->category == UTF8PROC_CATEGORY_ME;
    std::string text = accent ? "◌" : "";
    append_utf8(text, character);
    return text;
}

} // namespace

std::vector<std::string> list_characters(std::u32string_view password) {
    std::vector<std::string> lines;
    for (const char32_t character : password) {
        const auto value = static_cast<unsigned>(character);
        lines.push_back(fmt::format("Position {} is {} with {}", lines.size(),
                                    show_character(character),
                                    value < 0x80 ? fmt::format("ASCII Value {}", value)
                                                 : fmt::format("Unicode Value U+{:04X}", value)));
    }
    return lines;
}

std::vector<std::string> list_hidden_characters(std::size_t length) {
    std::vector<std::string> lines;
    while (lines.size() < length) {
        lines.push_back(fmt::format("Position {} is hidden", lines.size()));
    }
    return lines;
}

} // namespace parlor
