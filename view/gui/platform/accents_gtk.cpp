#include "view/gui/platform/accents_gtk.h"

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
    std::vector<BatchEnd> ends;
    int character = 0;
    int accents = 0;
    for (const char* at = text; *at != '\0'; at = g_utf8_next_char(at), ++character) {
        const gunichar code = g_utf8_get_char(at);
        const bool joins = g_unichar_ismark(code) != 0 || g_unichar_iszerowidth(code) != 0;
        accents = joins ? accents + 1 : 0;
        if (accents == accents_in_batch) {
            ends.push_back({character, static_cast<guint>(at - text),
                            static_cast<guint>(g_utf8_next_char(at) - text)});
            accents = 0;
        }
    }
    return ends;
}

gboolean batch_one_line_box(GSignalInvocationHint* /*signal*/, guint /*count*/,
                            const GValue* arguments, gpointer /*data*/) {
    auto* box = GTK_ENTRY(g_value_get_object(&arguments[0]));
    // A masked box draws only dots.
    const std::vector<BatchEnd> ends =
        batch_ends(gtk_entry_get_visibility(box) != 0 ? gtk_entry_get_text(box) : "");
    if (ends.empty() && g_object_get_data(G_OBJECT(box), batch_mark) == nullptr) {
        return TRUE;
    }
    PangoAttrList* styles = pango_attr_list_new();
    for (const BatchEnd end : ends) {
        PangoAttribute* style = pango_attr_fallback_new(TRUE);
        style->start_index = end.byte;
        style->end_index = end.next_byte;
        pango_attr_list_insert(styles, style);
    }
    gtk_entry_set_attributes(box, styles);
    pango_attr_list_unref(styles);
    g_object_set_data(G_OBJECT(box), batch_mark, box);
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

void after_every_change(GType type, GSignalEmissionHook hook) {
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup("changed", type), 0, hook, nullptr, nullptr);
}

} // namespace

void draw_accents_in_batches() {
    after_every_change(GTK_TYPE_ENTRY, batch_one_line_box);
    after_every_change(GTK_TYPE_TEXT_BUFFER, batch_multi_line_box);
}

} // namespace parlor
