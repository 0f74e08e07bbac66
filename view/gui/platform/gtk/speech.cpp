#include "view/gui/platform/platform.h"

#include <gtk/gtk.h>

namespace parlor {
namespace {

/// A screen reader asks for the text some time after it hears of it.
constexpr guint notice_lifetime_seconds = 30;

gboolean drop_notice(gpointer label) {
    g_object_unref(label);
    return G_SOURCE_REMOVE;
}

} // namespace

// Orca 43 ignores ATK's own announcements, but speaks a notification that appears. Each text has
// an object of its own, so that two in quick succession are both spoken.
void announce(wxWindow* control, const std::string& text) {
    // Orca breaks off when the focus moves, so any move that this event causes must come first.
    control->CallAfter([control, text] {
        // It is in no window. A bare AtkObject has no states, for which Orca would ignore it.
        GtkWidget* label = GTK_WIDGET(g_object_ref_sink(gtk_label_new(text.c_str())));
        AtkObject* notice = gtk_widget_get_accessible(label);
        atk_object_set_role(notice, ATK_ROLE_NOTIFICATION);
        atk_object_set_parent(
            notice, gtk_widget_get_accessible(gtk_widget_get_toplevel(control->GetHandle())));
        atk_object_notify_state_change(notice, ATK_STATE_SHOWING, TRUE);
        g_timeout_add_seconds(notice_lifetime_seconds, drop_notice, label);
    });
}

} // namespace parlor
