#include "view/gui/widgets/native_box.h"

#include <gtk/gtk.h>

namespace parlor::native_box {
namespace {

GtkWidget* text_view_of(wxTextCtrl* box) {
    return gtk_bin_get_child(GTK_BIN(box->GetHandle()));
}

void before_insertion(GtkTextBuffer* buffer, GtkTextIter* place, const char* text, int size,
                      gpointer check) {
    const InsertionCheck& allow = *static_cast<InsertionCheck*>(check);
    if (!allow({text, static_cast<std::size_t>(size)}, gtk_text_iter_get_offset(place))) {
        g_signal_stop_emission_by_name(buffer, "insert-text");
    }
}

gboolean leave_to_parent(GtkWidget* view) {
    g_signal_stop_emission(view, g_signal_get_invocation_hint(view)->signal_id, 0);
    return FALSE;
}

} // namespace

void keep_scroll_bar_shown(wxTextCtrl* box) {
    GtkScrolledWindow* scroller = GTK_SCROLLED_WINDOW(box->GetHandle());
    gtk_scrolled_window_set_overlay_scrolling(scroller, FALSE);
    gtk_scrolled_window_set_policy(scroller, GTK_POLICY_AUTOMATIC, GTK_POLICY_ALWAYS);
}

void accept_drops(wxTextCtrl* box, std::unique_ptr<wxDropTarget> target) {
    if (box->IsEditable()) {
        box->SetDropTarget(target.release());
        return;
    }
    // A read-only box refuses every drop, whatever its target says.
    for (const char* signal : {"drag-motion", "drag-drop"}) {
        g_signal_connect(text_view_of(box), signal, G_CALLBACK(leave_to_parent), nullptr);
    }
}

void check_insertions(wxTextCtrl* box, InsertionCheck allow) {
    g_signal_connect_data(
        gtk_text_view_get_buffer(GTK_TEXT_VIEW(text_view_of(box))), "insert-text",
        G_CALLBACK(before_insertion), new InsertionCheck(std::move(allow)),
        [](gpointer check, GClosure* /*closure*/) { delete static_cast<InsertionCheck*>(check); },
        {});
}

} // namespace parlor::native_box
