#include "view/gui/shell/text_dialog.h"

#include "model/text/size_limit.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/shell/window_prompts.h"
#include "view/gui/widgets/controls/form_fields.h"
#include "view/gui/widgets/text/password_box.h"
#include "view/gui/widgets/text/text_box.h"

namespace parlor {
namespace {

/// Megabytes of text would freeze the box.
void limit_pastes(TextBox& box, const TextRequest& request) {
    box.check_pastes([&](const std::string& text) {
        const bool allowed = SizeLimit{request.longest, request.longest}.allows(text);
        if (!allowed) {
            warn_soon(request.too_long);
        }
        return allowed;
    });
}

} // namespace

std::optional<std::string> run_text_dialog(wxWindow* parent, const TextRequest& request) {
    using enum TextRequest::Box;
    const bool is_list = request.box == lines;
    Dialog dialog(parent, request.title, is_list ? Dialog::resizable : Dialog::fixed);
    auto* content = new wxBoxSizer(wxVERTICAL);
    content->Add(make_wrapped_text(&dialog, request.message, 54));
    wxStaticText* label = make_label(&dialog, request.label);
    content->Add(label, row_below(&dialog, margin));

    std::optional<PasswordBox> secret;
    wxTextCtrl* box = nullptr;
    if (is_list) {
        auto* list = new TextBox(&dialog, wxTE_PROCESS_ENTER);
        list->on_enter([&] { dialog.EndModal(wxID_OK); });
        if (request.longest > 0) {
            limit_pastes(*list, request);
        }
        box = list;
    } else if (request.box == line) {
        box = new wxTextCtrl(&dialog, wxID_ANY);
        box->SetMaxLength(static_cast<unsigned long>(request.longest));
        constexpr std::size_t widest = 40;
        box->SetMinSize(box->GetSizeFromText(wxString('n', std::min(request.longest, widest))));
    } else {
        box = secret
                  .emplace(label, request.box == hidden_password,
                           PasswordBox::Handlers{.copied = request.copied})
                  .control();
    }
    name_after(box, request.label);
    content->Add(box, row_below(&dialog, gap, is_list ? 1 : 0));
    dialog.finish(content, wxOK | wxCANCEL);

    fill_box(box, request.text);
    box->SetFocus();
    // A list is added to, and anything else is typed over.
    is_list ? box->SetInsertionPointEnd() : box->SelectAll();
    return dialog.ShowModal() == wxID_OK ? std::optional(from_wx(box->GetValue())) : std::nullopt;
}

} // namespace parlor
