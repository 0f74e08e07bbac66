#include "view/gui/password/dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/utils.h>

namespace parlor {
namespace {

constexpr std::string_view about_breach_file =
    "Pwned Passwords, from Have I Been Pwned, lists the hashes of passwords seen in breaches. "
    "Parlor searches your own copy and never uses the network.\n\n"
    "Download it in SHA-1 form, as one file or as a folder of parts, with the downloader linked "
    "from haveibeenpwned.com/Passwords. It takes tens of gigabytes.\n\n"
    "Leave the path blank to stop checking.";

} // namespace

void show_breach_dialog(wxWindow* parent, const std::string& path, const SubmitText& submit) {
    constexpr int columns = 60;
    wxDialog dialog(parent, wxID_ANY, "Breach File");
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, about_breach_file, columns));
    wxFlexGridSizer* grid = make_form_grid(&dialog);
    wxTextCtrl* box = add_text_field(&dialog, grid, "&Path:");
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    const auto add_browser = [&](std::string_view label, const std::function<wxString()>& browse) {
        auto* button = new wxButton(&dialog, wxID_ANY, to_wx(label));
        button->Bind(wxEVT_BUTTON, [box, browse](wxCommandEvent&) {
            if (const wxString chosen = browse(); !chosen.empty()) {
                box->ChangeValue(chosen);
                box->SetFocus();
            }
        });
        buttons->Add(button, wxSizerFlags().Border(wxRIGHT, dialog.FromDIP(gap)));
    };
    add_browser("Choose &File…", [&] {
        return wxFileSelector("Choose the Breach File", "", "", "",
                              wxFileSelectorDefaultWildcardStr, wxFD_OPEN | wxFD_FILE_MUST_EXIST,
                              &dialog);
    });
    add_browser("Choose Fol&der…", [&] {
        // With no folder to start in, GTK shows "Recent", where a typed path cannot be opened.
        return wxDirSelector("Choose the Breach Folder", wxGetHomeDir(),
                             wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST, wxDefaultPosition, &dialog);
    });
    grid->AddSpacer(0);
    grid->Add(buttons);
    content->Add(grid, row_below(&dialog, margin));
    wxStaticText* message = make_paragraph(&dialog, columns, 4);
    content->Add(message, row_below(&dialog, margin));
    finish_dialog(dialog, content, wxOK | wxCANCEL);

    dialog.Bind(
        wxEVT_BUTTON,
        [&](wxCommandEvent& event) {
            const std::optional<std::string> fault = submit(from_wx(box->GetValue()));
            fill_message(message, fault.value_or(""));
            event.Skip(!fault);
        },
        wxID_OK);
    fill_box(box, path);
    box->SetFocus();
    box->SelectAll();
    dialog.ShowModal();
}

} // namespace parlor
