#include "view/gui/platform/platform.h"

#include "view/gui/platform/gtk/accents.h"

#include <gtk/gtk.h>

#include <clocale>
#include <csignal>

namespace parlor {
namespace {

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
    draw_accents_in_batches();
}

void set_language_of_system_dialogs(const std::string& code) {
    g_setenv("LANGUAGE", code.c_str(), TRUE);
    // gettext pays no heed to that while the locale is plain C.
    if (std::string_view(std::setlocale(LC_MESSAGES, nullptr)) == "C") {
        std::setlocale(LC_MESSAGES, "C.UTF-8");
    }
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

// wxWidgets links a label to the scroller around a list, where keys do nothing.
void link_label_mnemonics(wxWindow* window) {
    for (wxWindow* child : window->GetChildren()) {
        if (GTK_IS_SCROLLED_WINDOW(child->GetHandle())) {
            g_signal_connect(child->GetHandle(), "mnemonic-activate", G_CALLBACK(focus_control),
                             child);
        }
    }
}

void focus_without_raising(wxWindow* control) {
    if (gtk_window_is_active(GTK_WINDOW(gtk_widget_get_toplevel(control->GetHandle()))) != FALSE) {
        control->SetFocus();
    } else {
        gtk_widget_grab_focus(inner_widget(control));
    }
}

void mark_as_level(wxWindow* gauge) {
    atk_object_set_role(gtk_widget_get_accessible(gauge->GetHandle()), ATK_ROLE_LEVEL_BAR);
}

// GTK puts off placing the bar's filled part, and in a wxWidgets window can lose the request.
void redraw_gauge(wxWindow* gauge) {
    GtkWidget* bar = gauge->GetHandle();
    if (gtk_widget_get_mapped(bar) != 0) {
        GtkAllocation place;
        gtk_widget_get_allocated_size(bar, &place, nullptr);
        gtk_widget_get_preferred_size(bar, nullptr, nullptr); // GTK warns if it is not asked first.
        gtk_widget_size_allocate(bar, &place);
        gtk_widget_queue_draw(bar);
    }
}

void wipe_traces(wxWindow* /*window*/) {}

void never_fade_scroll_bar(wxWindow* window) {
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(window->GetHandle()), FALSE);
}

void pad_text_box(wxTextCtrl* box, int gap) {
    g_object_set(inner_widget(box), "left-margin", gap, "right-margin", gap, "top-margin", gap,
                 "bottom-margin", gap, nullptr);
}

} // namespace parlor
