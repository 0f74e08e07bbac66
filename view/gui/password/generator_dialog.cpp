#include "view/gui/password/dialogs.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/form_fields.h"
#include "view/gui/widgets/wx_text.h"

namespace parlor {
namespace {

class GeneratorDialog final : public wxDialog {
public:
    GeneratorDialog(wxWindow* parent, const GeneratorForm& start, PreviewGenerator preview)
        : wxDialog(parent, wxID_ANY, "Generator Options"), preview_(std::move(preview)) {
        lay_out();
        fill_box(length_, start.length);
        fill_box(excluded_, start.excluded);
        no_lookalikes_->SetValue(start.no_lookalikes);
        passphrase_->SetValue(start.passphrase);
        fill_box(words_, start.words);
        fill_box(separator_, start.separator);
        Bind(wxEVT_TEXT, [this](wxCommandEvent&) { show_preview(); });
        Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { show_preview(); });
        show_preview();
        (start.passphrase ? words_ : length_)->SetFocus();
    }

    [[nodiscard]] GeneratorForm form() const {
        return {from_wx(length_->GetValue()), from_wx(excluded_->GetValue()),
                no_lookalikes_->GetValue(),   passphrase_->GetValue(),
                from_wx(words_->GetValue()),  from_wx(separator_->GetValue())};
    }

private:
    void lay_out() {
        constexpr int columns = 50;
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_wrapped_text(
            this,
            "Leave the length blank for the minimum under Standard, and otherwise for 20 or the "
            "nearest that the policy allows.",
            columns));
        wxFlexGridSizer* grid = make_form_grid(this);
        length_ = add_number_field(this, grid, "&Length:");
        excluded_ = add_text_field(this, grid, "&Exclude:");
        no_lookalikes_ = add_check_box(grid, "&No look-alikes (" + std::string(lookalikes) + ")");
        passphrase_ = add_check_box(grid, "Make a &passphrase from EFF's word list");
        words_ = add_number_field(this, grid, "&Words:");
        separator_ = add_number_field(this, grid, "&Separator:");
        content->Add(grid, row_below(this, margin));
        message_ = make_paragraph(this, columns, 3);
        content->Add(message_, row_below(this, margin));
        finish_dialog(*this, content, wxOK | wxCANCEL);
    }

    wxCheckBox* add_check_box(wxSizer* grid, const std::string& label) {
        auto* box = new wxCheckBox(this, wxID_ANY, to_wx(label));
        grid->AddSpacer(0);
        grid->Add(box);
        return box;
    }

    void show_preview() {
        const GeneratorPreview preview = preview_(form());
        length_->Enable(!passphrase_->GetValue());
        words_->Enable(passphrase_->GetValue());
        separator_->Enable(passphrase_->GetValue());
        fill_message(message_, preview.text);
        FindWindow(wxID_OK)->Enable(preview.usable);
    }

    PreviewGenerator preview_;
    wxTextCtrl* length_ = nullptr;
    wxTextCtrl* excluded_ = nullptr;
    wxCheckBox* no_lookalikes_ = nullptr;
    wxCheckBox* passphrase_ = nullptr;
    wxTextCtrl* words_ = nullptr;
    wxTextCtrl* separator_ = nullptr;
    wxStaticText* message_ = nullptr;
};

} // namespace

std::optional<GeneratorForm> show_generator_dialog(wxWindow* parent, const GeneratorForm& form,
                                                   const PreviewGenerator& preview) {
    GeneratorDialog dialog(parent, form, preview);
    return dialog.ShowModal() == wxID_OK ? std::optional(dialog.form()) : std::nullopt;
}

} // namespace parlor
