#include "controller/password/character_words.h"

#include "controller/shell/language/text.h"
#include "model/password/inspection/character_look.h"
#include "model/text/unicode.h"

#include <array>

namespace parlor::password {
namespace {

struct CharacterName {
    char32_t character;
    Text name;
};

// clang-format off
constexpr auto character_names = std::to_array<CharacterName>({
    {0x00, N_("NULL")}, {0x01, N_("START OF HEADING")}, {0x02, N_("START OF TEXT")},
    {0x03, N_("END OF TEXT")}, {0x04, N_("END OF TRANSMISSION")}, {0x05, N_("ENQUIRY")},
    {0x06, N_("ACKNOWLEDGE")}, {0x07, N_("BELL")}, {0x08, N_("BACKSPACE")}, {0x09, N_("TAB")},
    {0x0A, N_("LINE FEED")}, {0x0B, N_("VERTICAL TAB")}, {0x0C, N_("FORM FEED")},
    {0x0D, N_("CARRIAGE RETURN")}, {0x0E, N_("SHIFT OUT")}, {0x0F, N_("SHIFT IN")},
    {0x10, N_("DATA LINK ESCAPE")}, {0x11, N_("DEVICE CONTROL ONE")},
    {0x12, N_("DEVICE CONTROL TWO")}, {0x13, N_("DEVICE CONTROL THREE")},
    {0x14, N_("DEVICE CONTROL FOUR")}, {0x15, N_("NEGATIVE ACKNOWLEDGE")},
    {0x16, N_("SYNCHRONOUS IDLE")}, {0x17, N_("END OF TRANSMISSION BLOCK")}, {0x18, N_("CANCEL")},
    {0x19, N_("END OF MEDIUM")}, {0x1A, N_("SUBSTITUTE")}, {0x1B, N_("ESCAPE")},
    {0x1C, N_("FILE SEPARATOR")}, {0x1D, N_("GROUP SEPARATOR")}, {0x1E, N_("RECORD SEPARATOR")},
    {0x1F, N_("UNIT SEPARATOR")}, {0x20, N_("SPACE")}, {0x7F, N_("DELETE")},
    {0x85, N_("NEXT LINE")}, {0xA0, N_("NO-BREAK SPACE")}, {0xAD, N_("SOFT HYPHEN")},
    {0x34F, N_("COMBINING GRAPHEME JOINER")}, {0x61C, N_("ARABIC LETTER MARK")},
    {0x115F, N_("HANGUL CHOSEONG FILLER")}, {0x1160, N_("HANGUL JUNGSEONG FILLER")},
    {0x1680, N_("OGHAM SPACE MARK")}, {0x180E, N_("MONGOLIAN VOWEL SEPARATOR")},
    {0x2000, N_("EN QUAD")}, {0x2001, N_("EM QUAD")}, {0x2002, N_("EN SPACE")},
    {0x2003, N_("EM SPACE")}, {0x2004, N_("THREE-PER-EM SPACE")}, {0x2005, N_("FOUR-PER-EM SPACE")},
    {0x2006, N_("SIX-PER-EM SPACE")}, {0x2007, N_("FIGURE SPACE")},
    {0x2008, N_("PUNCTUATION SPACE")}, {0x2009, N_("THIN SPACE")}, {0x200A, N_("HAIR SPACE")},
    {0x200B, N_("ZERO WIDTH SPACE")}, {0x200C, N_("ZERO WIDTH NON-JOINER")},
    {0x200D, N_("ZERO WIDTH JOINER")}, {0x200E, N_("LEFT-TO-RIGHT MARK")},
    {0x200F, N_("RIGHT-TO-LEFT MARK")}, {0x2028, N_("LINE SEPARATOR")},
    {0x2029, N_("PARAGRAPH SEPARATOR")}, {0x202A, N_("LEFT-TO-RIGHT EMBEDDING")},
    {0x202B, N_("RIGHT-TO-LEFT EMBEDDING")}, {0x202C, N_("POP DIRECTIONAL FORMATTING")},
    {0x202D, N_("LEFT-TO-RIGHT OVERRIDE")}, {0x202E, N_("RIGHT-TO-LEFT OVERRIDE")},
    {0x202F, N_("NARROW NO-BREAK SPACE")}, {0x205F, N_("MEDIUM MATHEMATICAL SPACE")},
    {0x2060, N_("WORD JOINER")}, {0x2061, N_("FUNCTION APPLICATION")},
    {0x2062, N_("INVISIBLE TIMES")}, {0x2063, N_("INVISIBLE SEPARATOR")},
    {0x2064, N_("INVISIBLE PLUS")}, {0x2066, N_("LEFT-TO-RIGHT ISOLATE")},
    {0x2067, N_("RIGHT-TO-LEFT ISOLATE")}, {0x2068, N_("FIRST STRONG ISOLATE")},
    {0x2069, N_("POP DIRECTIONAL ISOLATE")}, {0x2800, N_("BRAILLE PATTERN BLANK")},
    {0x3000, N_("IDEOGRAPHIC SPACE")}, {0x3164, N_("HANGUL FILLER")},
    {0xFEFF, N_("ZERO WIDTH NO-BREAK SPACE")}, {0xFFA0, N_("HALFWIDTH HANGUL FILLER")}});
// clang-format on

/// The character itself if it can be seen, or else its name.
std::string show_character(char32_t character) {
    for (const CharacterName& named : character_names) {
        if (named.character == character) {
            return named.name;
        }
    }
    if (character >= 0xFE00 && character <= 0xFE0F) {
        return N_("VARIATION SELECTOR-{number}")("number"_a =
                                                     static_cast<unsigned>(character) - 0xFE00 + 1);
    }
    std::string itself = to_utf8(std::u32string{character});
    switch (look_of_character(character)) {
    case CharacterLook::visible:
        return itself;
    case CharacterLook::accent:
        // It would sit on the space before it, so it gets the usual dotted circle.
        return "◌" + itself;
    case CharacterLook::control:
        return tr("CONTROL CHARACTER");
    case CharacterLook::format:
        return tr("FORMAT CHARACTER");
    }
    return {};
}

} // namespace

std::vector<std::string> list_characters(std::u32string_view password) {
    std::vector<std::string> lines;
    for (const char32_t character : password) {
        const auto value = static_cast<unsigned>(character);
        const Text line = value < 0x80
                              ? N_("Position {position} is {character} with ASCII Value {value}")
                              : N_("Position {position} is {character} with Unicode Value {value}");
        const std::string number =
            value < 0x80 ? std::to_string(value) : fmt::format("U+{:04X}", value);
        lines.push_back(line("position"_a = lines.size(), "character"_a = show_character(character),
                             "value"_a = number));
    }
    return lines;
}

std::vector<std::string> list_hidden_characters(std::size_t length) {
    std::vector<std::string> lines;
    while (lines.size() < length) {
        lines.push_back(N_("Position {position} is hidden")("position"_a = lines.size()));
    }
    return lines;
}

} // namespace parlor::password
