#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Every std::string in Parlor holds UTF-8.
namespace parlor {

/// A byte that is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::u32string to_code_points(std::string_view text);
[[nodiscard]] std::string to_utf8(std::u32string_view code_points);
void append_utf8(std::string& text, char32_t code_point);

/// True of every byte of a UTF-8 character but its first.
[[nodiscard]] constexpr bool is_continuation_byte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// As much of the text as comes before its first byte that is not UTF-8.
[[nodiscard]] std::string_view valid_utf8_start(std::string_view text);
[[nodiscard]] bool is_valid_utf8(std::string_view text);
[[nodiscard]] std::size_t count_code_points(std::string_view text);

/// Unicode's White_Space property, which covers tabs, line ends and no-break spaces.
[[nodiscard]] bool is_white_space(char32_t code_point);
[[nodiscard]] std::string trim_white_space(std::string_view text);

/// Changes A to Z alone, whatever the locale.
[[nodiscard]] std::string ascii_lower_case(std::string text);

} // namespace parlor
