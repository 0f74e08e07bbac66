#include "model/password/inspection/character_look.h"

#include <utf8proc.h>

namespace parlor {

CharacterLook look_of_character(char32_t character) {
    const auto* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
    if (property->category == UTF8PROC_CATEGORY_CC) {
        return CharacterLook::control;
    }
    if (property->category == UTF8PROC_CATEGORY_CF || property->ignorable != 0) {
        return CharacterLook::format;
    }
    return property->category == UTF8PROC_CATEGORY_MN || property->category == UTF8PROC_CATEGORY_ME
               ? CharacterLook::accent
               : CharacterLook::visible;
}

} // namespace parlor
