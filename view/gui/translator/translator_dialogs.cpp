#include "view/gui/translator/translator_dialogs.h"

#include "model/files/paths.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/text_box.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/filedlg.h>

namespace parlor {
namespace {

wxString text_file_types() {
    return wxString("Text files|*.txt;*.TXT;*.text;*.md|All files|") +
           wxFileSelectorDefaultWildcardStr;
}

std::optional<std::filesystem::path> chosen_in(wxFileDialog& dialog) {
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
    return path_from_wx(dialog.GetPath());
}

} // namespace

std::filesystem::path path_from_wx(const wxString& path) {
    return path_from_utf8(from_wx(path));
}

std::optional<std::filesystem::path> choose_text_file(wxWindow* parent) {
    wxFileDialog dialog(parent, "Open a Text File", "", "", text_file_types(), wxFD_OPEN);
    return chosen_in(dialog);
}

std::optional<std::filesystem::path> choose_file_to_save(wxWindow* parent, const std::string& title,
                                                         const std::filesystem::path& suggestion) {
    wxFileDialog dialog(parent, to_wx(title), to_wx(path_to_utf8(suggestion.parent_path())),
                        to_wx(path_to_utf8(suggestion.filename())), text_file_types(),
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    return chosen_in(dialog);
}

std::optional<std::string> edit_word_list(wxWindow* parent, const std::string& words) {
    constexpr std::string_view label = "&Words:";
    wxDialog dialog(parent, wxID_ANY, "Words to Leave Alone", wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog,
                                   "These words are never translated, whatever their case. "
                                   "Put spaces or commas between them.",
                                   44),
                 wxSizerFlags().Border(wxBOTTOM, dialog.FromDIP(margin)));
    content->Add(make_label(&dialog, label), wxSizerFlags().Border(wxBOTTOM, dialog.FromDIP(gap)));
    auto* box = new TextBox(&dialog, wxTE_PROCESS_ENTER);
    name_after(box, label);
    box->set(words.empty() ? "" : words + " ");
    box->SetInsertionPointEnd();
    box->on_enter([&] { dialog.EndModal(wxID_OK); });
    content->Add(box, wxSizerFlags(1).Expand());
    finish_dialog(dialog, content, wxOK | wxCANCEL);
    box->SetFocus();
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
    return box->text();
}

} // namespace parlor
