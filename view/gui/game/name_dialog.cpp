#include "view/gui/game/game_dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

namespace parlor {

std::optional<std::string> run_name_dialog(wxWindow* parent, const NameRequest& request) {
    constexpr std::string_view label = "&Name:";
    wxDialog dialog(parent, wxID_ANY, to_wx(request.title));
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, request.message, 50));
    content->Add(make_label(&dialog, label), wxSizerFlags().Border(wxTOP, dialog.FromDIP(margin)));
    auto* name = new wxTextCtrl(&dialog, wxID_ANY, to_wx(request.name));
    name->SetMaxLength(static_cast<unsigned long>(request.longest));
    name->SetMinSize(name->GetSizeFromText(wxString('n', request.longest)));
    name_after(name, label);
    content->Add(name, wxSizerFlags().Expand().Border(wxTOP, dialog.FromDIP(gap)));
    finish_dialog(dialog, content, wxOK | wxCANCEL);
    name->SetFocus();
    name->SelectAll();
    return dialog.ShowModal() == wxID_OK ? std::optional(from_wx(name->GetValue())) : std::nullopt;
}

} // namespace parlor
