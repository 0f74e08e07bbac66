// Stands in for a file manager: a small window in the screen's corner that a file can be dragged
// from. Usage: drag_source FILE. It prints a line once it is on screen.
#include <gtk/gtk.h>

#include <array>
#include <cstdio>

namespace {

void give_file(GtkWidget* /*window*/, GdkDragContext* /*drag*/, GtkSelectionData* data,
               guint /*kind*/, guint /*time*/, gpointer uri) {
    std::array<gchar*, 2> uris{static_cast<gchar*>(uri), nullptr};
    gtk_selection_data_set_uris(data, uris.data());
}

gboolean report_shown() {
    std::puts("shown");
    std::fflush(stdout);
    return FALSE;
}

} // namespace

int main(int count, char** arguments) {
    gtk_init(&count, &arguments);
    if (count != 2) {
        return 2;
    }
    GtkWidget* window = gtk_window_new(GTK_WINDOW_POPUP);
    gtk_window_set_default_size(GTK_WINDOW(window), 40, 40);
    gtk_drag_source_set(window, GDK_BUTTON1_MASK, nullptr, 0,
                        static_cast<GdkDragAction>(GDK_ACTION_COPY | GDK_ACTION_MOVE));
    gtk_drag_source_add_uri_targets(window);
    g_signal_connect(window, "drag-data-get", G_CALLBACK(give_file),
                     g_filename_to_uri(arguments[1], nullptr, nullptr));
    g_signal_connect(window, "map-event", G_CALLBACK(report_shown), nullptr);
    gtk_widget_show(window);
    gtk_main();
}
