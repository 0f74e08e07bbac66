// wxClipboard is not used: on Wayland its copies offer no text, and it cannot read GTK 4's.
#include "view/gui/platform/clipboard.h"

#include <gtk/gtk.h>

namespace parlor {
namespace {

constexpr const char* private_box_mark = "parlor-private-selection";

/// The forms in which a secret is offered.
enum SecretTarget : guint { as_text, as_hint };

GtkClipboard* the_clipboard() {
    return gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
}

bool is_request_from_outside() {
    GdkEvent* event = gtk_get_current_event();
    const bool from_outside = event != nullptr && event->type == GDK_SELECTION_REQUEST;
    g_clear_pointer(&event, gdk_event_free);
    return from_outside;
}

class GtkNativeClipboard final : public NativeClipboard {
public:
    ~GtkNativeClipboard() override { g_idle_remove_by_data(this); }

    bool put(const std::string& text) override {
        gtk_clipboard_set_text(the_clipboard(), text.c_str(), -1);
        return true;
    }

    bool put_secret(const std::string& text) override {
        GtkTargetList* list = gtk_target_list_new(nullptr, 0);
        gtk_target_list_add_text_targets(list, as_text);
        gtk_target_list_add(list, gdk_atom_intern_static_string("x-kde-passwordManagerHint"), 0,
                            as_hint);
        int count = 0;
        GtkTargetEntry* targets = gtk_target_table_new_from_list(list, &count);
        const bool offered =
            gtk_clipboard_set_with_data(the_clipboard(), targets, static_cast<guint>(count),
                                        give_secret, forget_secret, this) != 0;
        gtk_target_table_free(targets, count);
        gtk_target_list_unref(list);
        if (offered) {
            secret_ = text;
            withhold_from_compositor();
        }
        return offered;
    }

    bool clear_if_holding(const std::string& text) override {
        if (clipboard_text() == text) {
            // Only the clipboard's owner can clear it, and a manager may have taken it over.
            put("");
            gtk_clipboard_clear(the_clipboard());
        }
        return true;
    }

private:
    /// GNOME's compositor takes a copy at once, whatever the hint says, and puts it back when a
    /// window without the focus clears the clipboard. So it gets an empty one: its request comes
    /// before the answer to a round trip, and no paste can come that soon.
    void withhold_from_compositor() {
        GdkDisplay* display = gdk_display_get_default();
        if (std::string_view(G_OBJECT_TYPE_NAME(display)) != "GdkWaylandDisplay") {
            return;
        }
        withheld_ = true;
        gdk_display_sync(display);
        // Events that are already queued come first.
        g_idle_add_full(G_PRIORITY_HIGH_IDLE, stop_withholding, this, nullptr);
    }

    static gboolean stop_withholding(gpointer self) {
        static_cast<GtkNativeClipboard*>(self)->withheld_ = false;
        return G_SOURCE_REMOVE;
    }

    static void give_secret(GtkClipboard* /*clipboard*/, GtkSelectionData* answer, guint target,
                            gpointer data) {
        const auto& self = *static_cast<GtkNativeClipboard*>(data);
        if (target == as_hint) {
            constexpr std::string_view hint = "secret";
            gtk_selection_data_set(answer, gtk_selection_data_get_target(answer), CHAR_BIT,
                                   reinterpret_cast<const guchar*>(hint.data()), hint.size());
        } else {
            const bool refused = self.withheld_ && is_request_from_outside();
            gtk_selection_data_set_text(answer, refused ? "" : self.secret_.c_str(), -1);
        }
    }

    static void forget_secret(GtkClipboard* /*clipboard*/, gpointer self) {
        static_cast<GtkNativeClipboard*>(self)->secret_.clear();
    }

    std::string secret_;
    bool withheld_ = false;
};

void answer_for_private_box(GtkWidget* server, GtkSelectionData* answer) {
    GObject* owner =
        gtk_clipboard_get_owner(gtk_clipboard_get(gtk_selection_data_get_selection(answer)));
    if (owner != nullptr && g_object_get_data(owner, private_box_mark) != nullptr) {
        gtk_selection_data_set_text(answer, "", 0);
        g_signal_stop_emission_by_name(server, "selection-get");
    }
}

/// A box cannot be kept from claiming the primary selection, and taking it away deselects the
/// text. But GTK serves every selection from an invisible widget, where Parlor can answer first.
gboolean watch_selection_server(GSignalInvocationHint* /*signal*/, guint /*count*/,
                                const GValue* arguments, gpointer /*data*/) {
    if (gpointer widget = g_value_get_object(&arguments[0]); GTK_IS_INVISIBLE(widget)) {
        g_signal_connect(widget, "selection-get", G_CALLBACK(answer_for_private_box), nullptr);
    }
    return TRUE;
}

} // namespace

std::unique_ptr<NativeClipboard> make_native_clipboard() {
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0,
                               watch_selection_server, nullptr, nullptr);
    return std::make_unique<GtkNativeClipboard>();
}

std::string clipboard_text() {
    const std::unique_ptr<gchar, void (*)(gpointer)> text(
        gtk_clipboard_wait_for_text(the_clipboard()), g_free);
    return text ? text.get() : "";
}

void keep_selection_private(wxTextCtrl* box) {
    g_object_set_data(G_OBJECT(box->GetHandle()), private_box_mark, box);
}

} // namespace parlor
