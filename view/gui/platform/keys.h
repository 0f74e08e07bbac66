#pragma once

#include <wx/event.h>

// What GTK and Windows know of a key press, and wxWidgets does not pass on.
namespace parlor {

/// Call it once, before any window is made.
void watch_keyboard();
/// Whether this press comes from the key being held down.
[[nodiscard]] bool is_key_repeat(const wxKeyEvent& key);

/// The key's code, which for a letter of another alphabet is the Latin letter on the same key, and
/// for a key of the number row is its digit.
[[nodiscard]] int latin_key_code(const wxKeyEvent& key);
/// Whether a character event comes from a letter's key.
[[nodiscard]] bool is_letter_key(const wxKeyEvent& key);

/// Runs the enabled menu item that has this Ctrl or Alt shortcut, before the focused control can
/// take the key for something else. False if it ran nothing.
[[nodiscard]] bool run_shortcut(const wxKeyEvent& key);
/// Makes the shortcuts of new menu items work at once. GTK would wait until it is idle.
void refresh_shortcuts(wxWindow& frame);

} // namespace parlor
