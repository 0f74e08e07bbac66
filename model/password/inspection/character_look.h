#pragma once

namespace parlor {

enum class CharacterLook {
    visible,
    /// It is drawn on the character before it.
    accent,
    control,
    /// It draws nothing, as a joiner does.
    format
};

[[nodiscard]] CharacterLook look_of_character(char32_t character);

} // namespace parlor
