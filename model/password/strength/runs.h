#pragma once

#include <string_view>

namespace parlor {

/// Whether all of it is one thing said again, such as "abcabcab".
[[nodiscard]] bool is_repeat(std::u32string_view text);

/// Whether all of it is one count, up or down, such as "789012".
[[nodiscard]] bool is_sequence(std::u32string_view text);

/// Whether all of it follows a keyboard row after row, or column after column.
[[nodiscard]] bool is_keyboard_sweep(std::u32string_view text);

} // namespace parlor
