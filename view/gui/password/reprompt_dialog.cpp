#include "view/gui/password/dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/password_box.h"
#include "view/gui/widgets/wx_text.h"

namespace parlor {

std::optional<std::string> show_reprompt_dialog(wxWindow* parent, const std::string& prompt,
                                                const std::string& text, bool hidden) {
    wxDialog dialog(parent, wxID_ANY, "Password Too Short");
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, prompt, 60));
    wxStaticText* label = make_label(&dialog, "Enter a longer &password:");
    PasswordBox box(label, hidden, {});
    content->Add(label, row_below(&dialog, margin));
    content->Add(box.control(), row_below(&dialog, gap));
    finish_dialog(dialog, content, wxOK | wxCANCEL);
    fill_box(box.control(), text);
    box.control()->SetFocus();
    box.control()->SelectAll();
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
    return from_wx(box.control()->GetValue());
}

} // namespace parlor
