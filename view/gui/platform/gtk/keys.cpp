#include "view/gui/platform/keys.h"

#include <gtk/gtk.h>
#include <wx/window.h>

#include <algorithm>
#include <span>
#include <string_view>

namespace parlor {
namespace {

/// GTK does not mark repeats, so every key event is watched: a press with no release before it is
/// a repeat. Signal hooks are global, so this is too.
struct {
    guint16 key_down = 0;
    guint32 time = 0;
    bool repeating = false;
} keyboard;

gboolean watch_key(GSignalInvocationHint* /*signal*/, guint /*count*/, const GValue* arguments,
                   gpointer /*data*/) {
    // A release is missed when another program has the focus, so an old press counts for nothing.
    // On Wayland every repeat has the time of the first press.
    constexpr guint32 longest_repeat_delay_ms = 1500;
    // An input method marks the keys that it hands back, which have been counted already.
    constexpr guint handed_back = GDK_MODIFIER_RESERVED_25_MASK;
    const auto* event = static_cast<const GdkEvent*>(g_value_get_boxed(&arguments[1]));
    if ((event->type != GDK_KEY_PRESS && event->type != GDK_KEY_RELEASE) ||
        (event->key.state & handed_back) != 0) {
        return TRUE;
    }
    const bool same_key = event->key.hardware_keycode == keyboard.key_down;
    if (event->type == GDK_KEY_RELEASE) {
        keyboard.key_down = same_key ? 0 : keyboard.key_down;
        return TRUE;
    }
    // One press is seen once for each widget that it passes, of which the first is its window.
    if (GTK_IS_WINDOW(g_value_get_object(&arguments[0]))) {
        keyboard.repeating = same_key && event->key.time - keyboard.time < longest_repeat_delay_ms;
    }
    keyboard.key_down = event->key.hardware_keycode;
    keyboard.time = event->key.time;
    return TRUE;
}

bool is_latin_letter(guint symbol) {
    return symbol < 0x80 && g_ascii_isalpha(symbol);
}

bool is_digit(guint symbol) {
    return symbol >= '0' && symbol <= '9';
}

/// What the key gives with any modifier, in any of the user's layouts; or 0.
guint find_on_key(guint place, bool (*wanted)(guint)) {
    guint* symbols = nullptr;
    int count = 0;
    gdk_keymap_get_entries_for_keycode(gdk_keymap_get_for_display(gdk_display_get_default()), place,
                                       nullptr, &symbols, &count);
    const std::unique_ptr<guint, void (*)(gpointer)> owned(symbols, g_free);
    const std::span all(symbols, static_cast<std::size_t>(count));
    const auto found = std::ranges::find_if(all, wanted);
    return found != all.end() ? *found : 0;
}

/// For a user who has no Latin layout; or 0.
guint american_letter(guint place) {
    constexpr guint place_of_q = 24;
    constexpr std::string_view from_q = "qwertyuiop    asdfghjkl     zxcvbnm";
    const guint index = place - place_of_q;
    return index < from_q.size() && from_q[index] != ' ' ? static_cast<guint>(from_q[index]) : 0;
}

/// The key's symbol, or the Latin letter or the digit that it stands for.
guint latin_symbol(const wxKeyEvent& key) {
    constexpr guint place_of_1 = 10;
    constexpr guint place_of_0 = 19;
    const guint symbol = key.GetRawKeyCode();
    const guint place = key.GetRawKeyFlags();
    const gunichar character = gdk_keyval_to_unicode(symbol);
    guint latin = 0;
    if (place >= place_of_1 && place <= place_of_0) {
        latin = is_digit(symbol) ? symbol : find_on_key(place, is_digit);
    } else if (g_unichar_isalpha(character) != 0 &&
               g_unichar_get_script(character) != G_UNICODE_SCRIPT_LATIN) {
        latin = find_on_key(place, is_latin_letter);
        latin = latin != 0 ? latin : american_letter(place);
    }
    return gdk_keyval_to_lower(latin != 0 ? latin : symbol);
}

} // namespace

void watch_keyboard() {
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("event", GTK_TYPE_WIDGET), 0, watch_key, nullptr,
                               nullptr);
}

bool is_key_repeat(const wxKeyEvent& /*key*/) {
    return keyboard.repeating;
}

int latin_key_code(const wxKeyEvent& key) {
    const guint symbol = latin_symbol(key);
    return is_latin_letter(symbol) || is_digit(symbol)
               ? static_cast<int>(gdk_keyval_to_upper(symbol))
               : key.GetKeyCode();
}

bool is_letter_key(const wxKeyEvent& key) {
    return is_latin_letter(latin_symbol(key));
}

bool run_shortcut(const wxKeyEvent& key) {
    // wxWidgets reports AltGr, which types characters, as Ctrl and Alt.
    GdkModifierType held{};
    gtk_get_current_event_state(&held);
    held = static_cast<GdkModifierType>(held & gtk_accelerator_get_default_mod_mask());
    const wxWindow* top = wxGetTopLevelParent(dynamic_cast<wxWindow*>(key.GetEventObject()));
    if (top == nullptr || (held & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) == 0) {
        return false;
    }
    const guint symbol = latin_symbol(key);
    if (gtk_accel_groups_activate(G_OBJECT(top->GetHandle()), symbol, held) != 0) {
        return true;
    }
    // GTK finds a label's mnemonic by itself only if one of the user's layouts has the letter.
    return symbol != gdk_keyval_to_lower(key.GetRawKeyCode()) &&
           gtk_window_mnemonic_activate(GTK_WINDOW(top->GetHandle()), symbol, held) != 0;
}

void refresh_shortcuts(wxWindow& frame) {
    g_signal_emit_by_name(frame.GetHandle(), "keys-changed");
}

} // namespace parlor
