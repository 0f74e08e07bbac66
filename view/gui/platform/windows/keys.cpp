#include "view/gui/platform/keys.h"

// Windows marks repeats, gives Latin key codes under every layout, and tries a menu's shortcuts
// before the focused control.
namespace parlor {

void watch_keyboard() {}

bool is_key_repeat(const wxKeyEvent& key) {
    constexpr wxUint32 was_already_down = 1U << 30;
    return (key.GetRawKeyFlags() & was_already_down) != 0;
}

int latin_key_code(const wxKeyEvent& key) {
    return key.GetKeyCode();
}

/// Ctrl+Enter has a code of its own.
bool is_letter_key(const wxKeyEvent& key) {
    return key.ControlDown();
}

bool run_shortcut(const wxKeyEvent& /*key*/) {
    return false;
}

void refresh_shortcuts(wxWindow& /*frame*/) {}

} // namespace parlor
