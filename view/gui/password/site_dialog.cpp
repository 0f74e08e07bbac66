#include "controller/password/site_picker.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/filedlg.h>

namespace parlor {
namespace {

constexpr std::string_view about_site_rules =
    "password-rules.json lists the password rules of hundreds of sites. Download it from the "
    "quirks folder of github.com/apple/password-manager-resources. Parlor never uses the network.";

class SiteDialog final : public wxDialog {
public:
    SiteDialog(wxWindow* parent, SitePicker& picker)
        : wxDialog(parent, wxID_ANY, "Site Rules", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          picker_(picker) {
        lay_out();
        fill_box(path_, picker_.path());
        path_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
            picker_.open(from_wx(path_->GetValue()));
            show();
        });
        search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
            picker_.search(from_wx(search_->GetValue()));
            show();
        });
        sites_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) {
            if (const int row = sites_->GetSelection(); row != wxNOT_FOUND) {
                picker_.select(static_cast<std::size_t>(row));
                show();
            }
        });
        sites_->Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent&) {
            if (picker_.choice()) {
                EndModal(wxID_OK);
            }
        });
        show();
        (picker_.display().sites.empty() ? path_ : search_)->SetFocus();
    }

private:
    void lay_out() {
        constexpr int columns = 60;
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_wrapped_text(this, about_site_rules, columns));

        wxFlexGridSizer* grid = make_form_grid(this);
        add_form_label(this, grid, "&File:");
        path_ = new wxTextCtrl(this, wxID_ANY);
        name_after(path_, "File");
        auto* browse_button = new wxButton(this, wxID_ANY, to_wx("&Browse…"));
        browse_button->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { browse(); });
        auto* file_row = new wxBoxSizer(wxHORIZONTAL);
        file_row->Add(path_, wxSizerFlags(1).CentreVertical());
        file_row->Add(browse_button, wxSizerFlags().Border(wxLEFT, FromDIP(gap)));
        grid->Add(file_row, wxSizerFlags().Expand());
        search_ = add_text_field(this, grid, "&Name or address:");
        content->Add(grid, row_below(this, margin));

        content->AddSpacer(FromDIP(margin));
        sites_ = add_list_field(this, content, "&Sites:", {columns, 8});
        content->Add(make_label(this, "&Rules:"), row_below(this, margin));
        detail_ = make_reading_box(this, "Rules", "", {columns, 4});
        content->Add(detail_, row_below(this, gap));
        finish_dialog(*this, content, wxOK | wxCANCEL);
    }

    void browse() {
        const wxString chosen =
            wxFileSelector("Choose password-rules.json", "", "", "",
                           "JSON files (*.json)|*.json|All files|" + wxString(wxALL_FILES_PATTERN),
                           wxFD_OPEN | wxFD_FILE_MUST_EXIST, this);
        if (!chosen.empty()) {
            path_->SetValue(chosen);
            search_->SetFocus();
        }
    }

    void show() {
        const SitePickerDisplay& display = picker_.display();
        fill_items(sites_, display.sites);
        if (display.selected) {
            sites_->SetSelection(static_cast<int>(*display.selected));
        }
        fill_box(detail_, display.detail);
        FindWindow(wxID_OK)->Enable(picker_.choice().has_value());
    }

    SitePicker& picker_;
    wxTextCtrl* path_ = nullptr;
    wxTextCtrl* search_ = nullptr;
    wxListBox* sites_ = nullptr;
    wxTextCtrl* detail_ = nullptr;
};

} // namespace

bool show_site_dialog(wxWindow* parent, SitePicker& picker) {
    return SiteDialog(parent, picker).ShowModal() == wxID_OK;
}

} // namespace parlor
