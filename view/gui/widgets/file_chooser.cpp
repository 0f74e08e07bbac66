#include "view/gui/widgets/file_chooser.h"

#include "model/files/paths.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/utils.h>

#ifdef __WXGTK__
#include <gtk/gtk.h>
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
    return own + (own.empty() ? "" : "|") + "All files|" + wxFileSelectorDefaultWildcardStr;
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
