#include "view/gui/widgets/files/file_chooser.h"

#include "controller/shell/words.h"
#include "model/files/paths.h"
#include "view/gui/platform/wx_text.h"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/utils.h>

#include <algorithm>

#ifdef __WXGTK__
#include <gtk/gtk.h>
#else
#include <wx/msw/wrapcdlg.h>
#endif

namespace parlor {
namespace {

wxString with_all_files(std::string_view types) {
    wxString own = to_wx(types);
#ifdef __WXGTK__
    // GTK matches the name as it shows it, which is with a note if it is not UTF-8.
    for (const wxString& pattern : wxSplit(own.AfterFirst('|'), ';')) {
        own += ";" + pattern + " (*)";
    }
#endif
    return own + (own.empty() ? "" : "|") + to_wx(shell_words::all_files()) + "|" +
           wxFileSelectorDefaultWildcardStr;
}

template <typename Chooser>
std::optional<std::filesystem::path> answer_of(Chooser& chooser) {
    if (chooser.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
#ifdef __WXGTK__
    // GetPath gives nothing for a name that is not UTF-8.
    const std::unique_ptr<gchar, void (*)(gpointer)> name(
        gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(chooser.GetHandle())), g_free);
    if (name) {
        return name.get();
    }
#endif
    return to_path(chooser.GetPath());
}

} // namespace

std::optional<std::filesystem::path> choose_file_to_open(wxWindow* parent, std::string_view title,
                                                         std::string_view types) {
    wxFileDialog chooser(parent, to_wx(title), "", "", with_all_files(types),
                         wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    return answer_of(chooser);
}

std::optional<std::filesystem::path> choose_secret_file(wxWindow* parent, std::string_view title,
                                                        std::string_view types) {
#ifdef __WXGTK__
    // GTK lists a file as recent on any of its own answers, so Open gives another. Turning
    // gtk-recent-files-enabled off is no way out: that erases the user's list.
    constexpr int open_unlisted = 1;
    const std::unique_ptr<GtkWidget, void (*)(GtkWidget*)> dialog(
        gtk_file_chooser_dialog_new(std::string(title).c_str(), GTK_WINDOW(parent->GetHandle()),
                                    GTK_FILE_CHOOSER_ACTION_OPEN, g_dgettext("gtk30", "_Cancel"),
                                    GTK_RESPONSE_CANCEL, g_dgettext("gtk30", "_Open"),
                                    open_unlisted, nullptr),
        gtk_widget_destroy);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog.get()), open_unlisted);
    GtkFileChooser* chooser = GTK_FILE_CHOOSER(dialog.get());
    // With no folder to start in, GTK shows "Recent", where a typed path cannot be opened.
    gtk_file_chooser_set_current_folder(chooser, g_get_home_dir());
    const wxArrayString names_and_patterns = wxSplit(with_all_files(types), '|');
    for (std::size_t index = 0; index + 1 < names_and_patterns.size(); index += 2) {
        GtkFileFilter* filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, names_and_patterns[index].utf8_str());
        for (const wxString& pattern : wxSplit(names_and_patterns[index + 1], ';')) {
            gtk_file_filter_add_pattern(filter, pattern.utf8_str());
        }
        gtk_file_chooser_add_filter(chooser, filter);
    }
    while (gtk_dialog_run(GTK_DIALOG(dialog.get())) == open_unlisted) {
        const std::unique_ptr<gchar, void (*)(gpointer)> name(
            gtk_file_chooser_get_filename(chooser), g_free);
        if (name && g_file_test(name.get(), G_FILE_TEST_IS_DIR) == FALSE) {
            return name.get();
        }
        if (name) {
            gtk_file_chooser_set_current_folder(chooser, name.get());
        }
    }
    return std::nullopt;
#else
    // wxFileDialog has no style for OFN_DONTADDTORECENT.
    std::wstring filter = (with_all_files(types) + "|").ToStdWstring();
    std::ranges::replace(filter, L'|', L'\0');
    const std::wstring caption = to_wx(title).ToStdWstring();
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    OPENFILENAMEW request{.lStructSize = sizeof(OPENFILENAMEW),
                          .hwndOwner = parent->GetHWND(),
                          .lpstrFilter = filter.c_str(),
                          .lpstrFile = name.data(),
                          .nMaxFile = UNICODE_STRING_MAX_CHARS,
                          .lpstrTitle = caption.c_str(),
                          .Flags = OFN_EXPLORER | OFN_FILEMUSTEXIST | OFN_HIDEREADONLY |
                                   OFN_NOCHANGEDIR | OFN_DONTADDTORECENT};
    if (GetOpenFileNameW(&request) == FALSE) {
        return std::nullopt;
    }
    return name.c_str();
#endif
}

std::optional<std::filesystem::path> choose_file_to_save(wxWindow* parent, std::string_view title,
                                                         std::string_view types,
                                                         const std::filesystem::path& suggestion) {
    // The name goes into a box, which takes only text.
    wxFileDialog chooser(parent, to_wx(title), to_wx_path(suggestion.parent_path()),
                         to_wx(path_to_utf8(suggestion.filename())), with_all_files(types),
                         wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    return answer_of(chooser);
}

std::optional<std::filesystem::path> choose_folder(wxWindow* parent, std::string_view title) {
    // With no folder to start in, GTK shows "Recent", where a typed path cannot be opened.
    wxDirDialog chooser(parent, to_wx(title), wxGetHomeDir(),
                        wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
    return answer_of(chooser);
}

} // namespace parlor
