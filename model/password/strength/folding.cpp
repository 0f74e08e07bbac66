#include "model/password/strength/folding.h"

#include "model/password/policy/character_set.h"
#include "model/text/accents.h"

#include <utf8proc.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace parlor {
namespace {

/// Latin letters that Unicode does not decompose.
constexpr LetterTable undecomposed{U"øłđıßæœþð", U"oldisaopd"};

std::optional<char> look_up(const LetterTable& table, char32_t character) {
    const char32_t small = small_letter(character);
    const std::size_t index = table.foreign.find(small);
    if (index == std::u32string_view::npos) {
        return std::nullopt;
    }
    const auto letter = static_cast<char>(table.latin[index]);
    const bool capital = small != character && CharacterSet::lower().contains(letter);
    return capital ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::vector<utf8proc_int32_t> without_marks(char32_t character) {
    constexpr int options = UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    constexpr std::size_t longest_decomposition = 18;
    std::vector<utf8proc_int32_t> parts(longest_decomposition);
    int boundary = 0;
    const auto size = utf8proc_decompose_char(
        static_cast<utf8proc_int32_t>(character), parts.data(), std::ssize(parts),
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | options), &boundary);
    parts.resize(static_cast<std::size_t>(std::max<utf8proc_ssize_t>(size, 0)));
    return parts;
}

bool is_ascii(std::u32string_view text) {
    return std::ranges::all_of(text, [](char32_t character) { return character < 0x80; });
}

} // namespace

char32_t small_letter(char32_t character) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

std::optional<char32_t> base_character(char32_t character) {
    if (character < 0x80) {
        return character;
    }
    const auto parts = without_marks(character);
    if (parts.empty()) {
        return std::nullopt;
    }
    return parts.size() == 1 ? static_cast<char32_t>(parts[0]) : character;
}

std::string fold_to_bytes(std::u32string_view password) {
    std::string bytes;
    std::u32string strangers;
    for (const char32_t character : composed(password)) {
        if (CharacterSet::is_printable(character)) {
            bytes += static_cast<char>(character);
            continue;
        }
        // A loose accent or an invisible joiner leaves nothing, and hides no word.
        const auto parts = without_marks(character);
        if (parts.empty()) {
            continue;
        }
        const auto base = static_cast<char32_t>(parts[0]);
        auto letter = look_up(russian_keys, character);
        letter = letter ? letter : look_up(undecomposed, base);
        letter = letter ? letter : look_up(latin_lookalikes, base);
        if (letter) {
            bytes += *letter;
        } else if (CharacterSet::is_printable(base)) {
            bytes += static_cast<char>(base);
        } else {
            if (strangers.find(character) == std::u32string::npos) {
                strangers += character;
            }
            bytes += static_cast<char>(0x80 + strangers.find(character) % 0x80);
        }
    }
    return bytes;
}

std::u32string composed(std::u32string_view text) {
    if (is_ascii(text)) {
        return std::u32string(text);
    }
    constexpr auto nfc = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    const std::u32string apart = with_accents_apart(text);
    std::vector<utf8proc_int32_t> parts(apart.begin(), apart.end());
    const auto size = utf8proc_normalize_utf32(parts.data(), std::ssize(parts), nfc);
    return {parts.begin(), parts.begin() + size};
}

} // namespace parlor
