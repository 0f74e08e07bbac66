#include "view/gui/platform/native_box.h"

#include <gtk/gtk.h>
#include <wx/app.h>

namespace parlor::native_box {
namespace {

GtkWidget* text_view_of(wxTextCtrl* box) {
    return gtk_bin_get_child(GTK_BIN(box->GetHandle()));
}

GtkTextBuffer* buffer_of(wxTextCtrl* box) {
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(text_view_of(box)));
}

GtkAdjustment* scrolling_of(wxTextCtrl* box) {
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(box->GetHandle()));
}

GtkTextIter place_in(wxTextCtrl* box, long position) {
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_offset(buffer_of(box), &place, static_cast<int>(position));
    return place;
}

gboolean before_scrolling(GtkRange* /*bar*/, GtkScrollType /*type*/, double /*value*/,
                          gpointer moved) {
    (*static_cast<std::function<void()>*>(moved))();
    return FALSE;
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
        buffer_of(box), "insert-text", G_CALLBACK(before_insertion),
        new InsertionCheck(std::move(allow)),
        [](gpointer check, GClosure* /*closure*/) { delete static_cast<InsertionCheck*>(check); },
        {});
}

void set_font(wxTextCtrl* box, const wxFont& font) {
    GtkWidget* view = text_view_of(box);
    constexpr const char* key = "parlor-font";
    auto* style = static_cast<GtkCssProvider*>(g_object_get_data(G_OBJECT(view), key));
    if (style == nullptr) {
        style = gtk_css_provider_new();
        g_object_set_data_full(G_OBJECT(view), key, style, g_object_unref);
        gtk_style_context_add_provider(gtk_widget_get_style_context(view),
                                       GTK_STYLE_PROVIDER(style),
                                       GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
    const int percent =
        wxRound(100 * font.GetFractionalPointSize() / box->GetFont().GetFractionalPointSize());
    const std::string css = "textview { font-size: " + std::to_string(percent) + "%; }";
    gtk_css_provider_load_from_data(style, css.c_str(), -1, nullptr);
}

void set_faded(wxTextCtrl* box, bool faded) {
    gtk_widget_set_opacity(text_view_of(box), faded ? 0.55 : 1);
}

void set_underlined(wxTextCtrl* box, long from, long to, bool underlined) {
    GtkTextBuffer* buffer = buffer_of(box);
    constexpr const char* name = "underlined";
    GtkTextTag* tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), name);
    if (tag == nullptr) {
        tag =
            gtk_text_buffer_create_tag(buffer, name, "underline", PANGO_UNDERLINE_SINGLE, nullptr);
    }
    const GtkTextIter begin = place_in(box, from);
    const GtkTextIter end = place_in(box, to);
    (underlined ? gtk_text_buffer_apply_tag : gtk_text_buffer_remove_tag)(buffer, tag, &begin,
                                                                          &end);
}

/// GTK 3 has none.
void disable_undo(wxTextCtrl* /*box*/) {}

long first_visible(wxTextCtrl* box) {
    GtkTextView* view = GTK_TEXT_VIEW(text_view_of(box));
    GdkRectangle visible;
    gtk_text_view_get_visible_rect(view, &visible);
    if (visible.y <= 0) {
        return 0;
    }
    GtkTextIter place = place_in(box, 0);
    gtk_text_view_get_iter_at_location(view, &place, 0, visible.y + box->GetCharHeight() / 2);
    return gtk_text_iter_get_offset(&place);
}

bool shows_end(wxTextCtrl* box) {
    GtkAdjustment* scrolling = scrolling_of(box);
    return gtk_adjustment_get_value(scrolling) + gtk_adjustment_get_page_size(scrolling) >=
           gtk_adjustment_get_upper(scrolling) - box->GetCharHeight() / 2.0;
}

void scroll_to(wxTextCtrl* box, long position) {
    // GTK finds where a mark is once it has laid out the lines before it.
    GtkTextBuffer* buffer = buffer_of(box);
    const GtkTextIter place = place_in(box, position);
    GtkTextMark* mark = gtk_text_buffer_create_mark(buffer, nullptr, &place, TRUE);
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(text_view_of(box)), mark, 0, TRUE, 0, 0);
    gtk_text_buffer_delete_mark(buffer, mark);
}

void on_scroll_bar(wxTextCtrl* box, std::function<void()> moved) {
    using Moved = std::function<void()>;
    g_signal_connect_data(
        gtk_scrolled_window_get_vscrollbar(GTK_SCROLLED_WINDOW(box->GetHandle())), "change-value",
        G_CALLBACK(before_scrolling), new Moved(std::move(moved)),
        [](gpointer function, GClosure* /*closure*/) { delete static_cast<Moved*>(function); }, {});
    g_signal_connect(scrolling_of(box), "value-changed", G_CALLBACK(wxWakeUpIdle), nullptr);
}

} // namespace parlor::native_box
