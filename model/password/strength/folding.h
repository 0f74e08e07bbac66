#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// zxcvbn knows only ASCII and counts bytes. These give it one byte for each character: an accented
/// or full-width letter becomes the plain one, and any other gets a byte of its own above ASCII.
enum class Cyrillic {
    /// "йцукен" as the keys that type it, "qwerty".
    by_key,
    /// The "р" and "а" of "раssword" as the Latin letters that they look like.
    by_look
};
[[nodiscard]] std::string fold_to_bytes(std::u32string_view password, Cyrillic cyrillic);

[[nodiscard]] char32_t small_letter(char32_t character);

/// Without its accent or its full width. Empty for a loose accent or an invisible character.
[[nodiscard]] std::optional<char32_t> base_character(char32_t character);

/// Unicode's Normalization Form C.
[[nodiscard]] std::u32string composed(std::u32string_view text);

} // namespace parlor
