#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// Each foreign letter, with the Latin one in the same place.
struct LetterTable {
    std::u32string_view foreign;
    std::u32string_view latin;
};

/// What the same key types on the Russian and on the American layout.
inline constexpr LetterTable russian_keys{U"йцукенгшщзхъфывапролджэячсмитьбюё",
                                          U"qwertyuiop[]asdfghjkl;'zxcvbnm,.`"};
/// Cyrillic and Greek letters, and signs, that pass for Latin letters.
inline constexpr LetterTable latin_lookalikes{U"аеорсухіјѕкмнтвαεικνορτυ€£",
                                              U"aeopcyxijskmhtbaeikvoptuel"};

/// One byte for each character, which tells the alphabet that it is from: an accented
/// or full-width letter becomes the plain one, a Russian letter becomes its key, and any other gets
/// a byte of its own above ASCII.
[[nodiscard]] std::string fold_to_bytes(std::u32string_view password);

[[nodiscard]] char32_t small_letter(char32_t character);

/// Without its accent or its full width. Empty for a loose accent or an invisible character.
[[nodiscard]] std::optional<char32_t> base_character(char32_t character);

/// Unicode's Normalization Form C.
[[nodiscard]] std::u32string composed(std::u32string_view text);

} // namespace parlor
