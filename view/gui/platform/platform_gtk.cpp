#include "view/gui/platform/platform.h"

#include "view/gui/widgets/controls.h"

#include <gtk/gtk.h>

#include <csignal>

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
    constexpr guint32 longest_repeat_delay_ms = 1500;
    const auto* event = static_cast<const GdkEvent*>(g_value_get_boxed(&arguments[1]));
    if (event->type == GDK_KEY_RELEASE && event->key.hardware_keycode == keyboard.key_down) {
        keyboard.key_down = 0;
    } else if (event->type == GDK_KEY_PRESS) {
        const bool still_down = event->key.hardware_keycode == keyboard.key_down;
        // One press is seen once for each widget that it passes.
        if (!still_down || event->key.time != keyboard.time) {
            keyboard.repeating =
                still_down && event->key.time - keyboard.time < longest_repeat_delay_ms;
        }
        keyboard.key_down = event->key.hardware_keycode;
        keyboard.time = event->key.time;
    }
    return TRUE;
}

/// wxWidgets keeps from GTK the news that another program has taken the clipboard. At exit GTK
/// would then give up a clipboard that is not ours, which wipes that program's copy.
gboolean pass_on_lost_selection(GSignalInvocationHint* /*signal*/, guint /*count*/,
                                const GValue* arguments, gpointer /*data*/) {
    auto* widget = GTK_WIDGET(g_value_get_object(&arguments[0]));
    if (GTK_IS_WINDOW(widget)) {
        GTK_WIDGET_GET_CLASS(widget)->selection_clear_event(
            widget, static_cast<GdkEventSelection*>(g_value_get_boxed(&arguments[1])));
    }
    return TRUE;
}

/// The widget that takes the focus, which for a list or a multi-line box is inside a scroller.
GtkWidget* inner_widget(wxWindow* control) {
    GtkWidget* widget = control->GetHandle();
    return GTK_IS_SCROLLED_WINDOW(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget;
}

gboolean focus_control(GtkWidget* /*scroller*/, gboolean /*cycling*/, wxWindow* control) {
    control->SetFocus();
    return TRUE;
}

} // namespace

void start_loading_fonts() {
    // Making the font map sets Pango reading the system's font set-up on a thread of its own.
    pango_cairo_font_map_get_default();
}

void prepare_platform() {
    // A file-size limit should fail a save, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("selection-clear-event", GTK_TYPE_WIDGET), 0,
                               pass_on_lost_selection, nullptr, nullptr);
    g_signal_add_emission_hook(g_signal_lookup("event", GTK_TYPE_WIDGET), 0, watch_key, nullptr,
                               nullptr);
}

std::filesystem::path settings_folder() {
    // The XDG specification says to ignore a relative path, which GLib does not.
    const std::filesystem::path configured = g_get_user_config_dir();
    return (configured.is_absolute() ? configured
                                     : std::filesystem::path(g_get_home_dir()) / ".config") /
           "parlor";
}

std::filesystem::path data_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() /
           "share" / "parlor";
}

void set_accessible_name(wxWindow* control, const std::string& name) {
    atk_object_set_name(gtk_widget_get_accessible(inner_widget(control)), name.c_str());
}

void announce(wxWindow* control, const std::string& text) {
    // The signal is new in ATK 2.46.
    if (g_signal_lookup("announcement", ATK_TYPE_OBJECT) != 0) {
        g_signal_emit_by_name(gtk_widget_get_accessible(inner_widget(control)), "announcement",
                              text.c_str());
    }
}

// wxWidgets links a label to the scroller around a list, where keys do nothing.
void link_label_mnemonics(wxWindow* window) {
    for (wxWindow* child : window->GetChildren()) {
        if (GTK_IS_SCROLLED_WINDOW(child->GetHandle())) {
            g_signal_connect(child->GetHandle(), "mnemonic-activate", G_CALLBACK(focus_control),
                             child);
        }
    }
}

bool is_key_repeat(const wxKeyEvent& /*key*/) {
    return keyboard.repeating;
}

void pad_text_box(wxTextCtrl* box) {
    g_object_set(inner_widget(box), "left-margin", gap, "right-margin", gap, "top-margin", gap,
                 "bottom-margin", gap, nullptr);
}

} // namespace parlor
