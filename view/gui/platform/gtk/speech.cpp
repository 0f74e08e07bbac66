#include "view/gui/platform/platform.h"

#include <gtk/gtk.h>
#include <wx/weakref.h>

namespace parlor {
namespace {

/// A screen reader asks for the text some time after it hears of it.
constexpr guint notice_lifetime_seconds = 30;

gboolean drop_notice(gpointer label) {
    g_object_unref(label);
    return G_SOURCE_REMOVE;
}

// Orca 43 ignores ATK's own announcements, but speaks a notification that appears. Each text has
// an object of its own, so that two in quick succession are both spoken.
void post_notice(GtkWidget* window, const std::string& text) {
    // It is in no window. A bare AtkObject has no states, for which Orca would ignore it.
    GtkWidget* label = GTK_WIDGET(g_object_ref_sink(gtk_label_new(text.c_str())));
    AtkObject* notice = gtk_widget_get_accessible(label);
    atk_object_set_role(notice, ATK_ROLE_NOTIFICATION);
    atk_object_set_parent(notice, gtk_widget_get_accessible(window));
    // Orca drops a plain "showing" once fifty events are waiting, as when a page is filled. It
    // keeps one with the suffix that Firefox gives to events that the user did not cause.
    g_signal_emit_by_name(notice, "state-change::showing", "showing:system", TRUE);
    g_timeout_add_seconds(notice_lifetime_seconds, drop_notice, label);
}

/// A result may bring a dialog with it, as a win does.
GtkWindow* window_in_front(wxWindow* window) {
    GtkWidget* modal = gtk_grab_get_current();
    return GTK_WINDOW(GTK_IS_WINDOW(modal) ? modal : window->GetHandle());
}

struct WaitingNotice {
    wxWeakRef<wxWindow> window;
    std::string text;
};

void on_activated(GtkWindow* front, GParamSpec* /*property*/, WaitingNotice* waiting) {
    if (waiting->window) {
        announce(waiting->window, waiting->text);
    }
    g_signal_handlers_disconnect_by_data(front, waiting);
}

void forget(gpointer waiting, GClosure* /*closure*/) {
    delete static_cast<WaitingNotice*>(waiting);
}

} // namespace

void announce(wxWindow* control, const std::string& text) {
    // Orca breaks off when the focus moves, so any move that this event causes must come first.
    // So must the activation of a window that is opening, or whose dialog has just closed.
    wxWindow* window = wxGetTopLevelParent(control);
    window->CallAfter([window, text] {
        GtkWindow* front = window_in_front(window);
        if (gtk_window_is_active(front) != FALSE) {
            post_notice(GTK_WIDGET(front), text);
        } else {
            g_signal_connect_data(front, "notify::is-active", G_CALLBACK(on_activated),
                                  new WaitingNotice{window, text}, forget, G_CONNECT_AFTER);
        }
    });
}

} // namespace parlor
