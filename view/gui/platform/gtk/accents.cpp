#include "view/gui/platform/gtk/accents.h"

#include <gtk/gtk.h>

#include <vector>

// Pango shapes separately whatever has a style of its own, even one that changes nothing.
namespace parlor {
namespace {

constexpr const char* batch_mark = "parlor-accent-batch";

/// An accent at which one batch ends.
struct BatchEnd {
    int character;
    guint byte;
    guint next_byte;
};

std::vector<BatchEnd> batch_ends(const char* text) {
    constexpr int accents_in_batch = 32;
    constexpr gunichar first_accent = 0x300;
    std::vector<BatchEnd> ends;
    int character = 0;
    int accents = 0;
    for (const char* at = text; *at != '\0'; at = g_utf8_next_char(at), ++character) {
        const gunichar code = g_utf8_get_char(at);
        const bool joins = code >= first_accent &&
                           (g_unichar_ismark(code) != 0 || g_unichar_iszerowidth(code) != 0);
        accents = joins ? accents + 1 : 0;
        if (accents == accents_in_batch) {
            ends.push_back({character, static_cast<guint>(at - text),
                            static_cast<guint>(g_utf8_next_char(at) - text)});
            accents = 0;
        }
    }
    return ends;
}

/// A one-line box lays its text out before it reports a change. So it is given a list of styles,
/// which is then kept up to date as its buffer changes.
gboolean prepare_one_line_box(GSignalInvocationHint* /*signal*/, guint /*count*/,
                              const GValue* arguments, gpointer /*data*/) {
    auto* box = GTK_ENTRY(g_value_get_object(&arguments[0]));
    // A masked box draws only dots.
    if (gtk_entry_get_visibility(box) != 0 && gtk_entry_get_attributes(box) == nullptr) {
        PangoAttrList* styles = pango_attr_list_new();
        gtk_entry_set_attributes(box, styles);
        g_object_set_data_full(
            G_OBJECT(gtk_entry_get_buffer(box)), batch_mark, styles,
            [](gpointer list) { pango_attr_list_unref(static_cast<PangoAttrList*>(list)); });
    }
    return TRUE;
}

gboolean batch_one_line_box(GSignalInvocationHint* /*signal*/, guint /*count*/,
                            const GValue* arguments, gpointer /*data*/) {
    auto* buffer = GTK_ENTRY_BUFFER(g_value_get_object(&arguments[0]));
    auto* styles = static_cast<PangoAttrList*>(g_object_get_data(G_OBJECT(buffer), batch_mark));
    if (styles == nullptr) {
        return TRUE;
    }
    pango_attr_list_unref(pango_attr_list_filter(
        styles, [](PangoAttribute*, gpointer) { return TRUE; }, nullptr));
    for (const BatchEnd end : batch_ends(gtk_entry_buffer_get_text(buffer))) {
        PangoAttribute* style = pango_attr_fallback_new(TRUE);
        style->start_index = end.byte;
        style->end_index = end.next_byte;
        pango_attr_list_insert(styles, style);
    }
    return TRUE;
}

gboolean batch_multi_line_box(GSignalInvocationHint* /*signal*/, guint /*count*/,
                              const GValue* arguments, gpointer /*data*/) {
    auto* buffer = GTK_TEXT_BUFFER(g_value_get_object(&arguments[0]));
    GtkTextIter from;
    GtkTextIter to;
    gtk_text_buffer_get_bounds(buffer, &from, &to);
    gchar* text = gtk_text_iter_get_slice(&from, &to);
    const std::vector<BatchEnd> ends = batch_ends(text);
    g_free(text);
    GtkTextTag* tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), batch_mark);
    if (tag != nullptr) {
        gtk_text_buffer_remove_tag(buffer, tag, &from, &to);
    } else if (!ends.empty()) {
        tag = gtk_text_buffer_create_tag(buffer, batch_mark, nullptr);
    }
    for (const BatchEnd end : ends) {
        gtk_text_buffer_get_iter_at_offset(buffer, &from, end.character);
        to = from;
        gtk_text_iter_forward_char(&to);
        gtk_text_buffer_apply_tag(buffer, tag, &from, &to);
    }
    return TRUE;
}

void watch_every(GType type, const char* signal, GSignalEmissionHook hook) {
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, hook, nullptr, nullptr);
}

} // namespace

void draw_accents_in_batches() {
    watch_every(GTK_TYPE_ENTRY, "insert-text", prepare_one_line_box);
    watch_every(GTK_TYPE_ENTRY_BUFFER, "inserted-text", batch_one_line_box);
    watch_every(GTK_TYPE_ENTRY_BUFFER, "deleted-text", batch_one_line_box);
    watch_every(GTK_TYPE_TEXT_BUFFER, "changed", batch_multi_line_box);
}

} // namespace parlor
