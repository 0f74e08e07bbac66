#include "controller/password/generator_controller.h"
#include "controller/password/words.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::password {
namespace {

class GeneratorDialog final : public ControlledDialog<GeneratorController> {
public:
    GeneratorDialog(wxWindow* parent, Checker& checker)
        : ControlledDialog(parent, words::generator::title(), fixed, checker) {
        namespace said = words::generator;
        constexpr int columns = 50;
        auto* content = new wxBoxSizer(wxVERTICAL);
        heading_ = make_paragraph(this, columns, 1);
        make_bold(heading_);
        content->Add(heading_, wxSizerFlags().Expand());
        content->Add(make_wrapped_text(this, said::about(), columns), row_below(this, gap));
        wxFlexGridSizer* grid = make_form_grid(this);
        length_ = add_number_field(this, grid, said::length());
        excluded_ = add_text_field(this, grid, said::exclude());
        no_lookalikes_ = add_check_box(grid, said::no_lookalikes("characters"_a = lookalikes));
        passphrase_ = add_check_box(grid, said::passphrase());
        word_count_ = add_number_field(this, grid, said::word_count());
        separator_ = add_number_field(this, grid, said::separator());
        content->Add(grid, row_below(this, margin));
        message_ = make_paragraph(this, columns, 3);
        content->Add(message_, row_below(this, margin));
        finish_with_ok(content, Command::accept);

        Bind(wxEVT_TEXT, &GeneratorDialog::report_edit, this);
        Bind(wxEVT_CHECKBOX, &GeneratorDialog::report_edit, this);
        controller().show();
        focus();
    }

private:
    wxCheckBox* add_check_box(wxSizer* grid, std::string_view label) {
        auto* box = new wxCheckBox(this, wxID_ANY, to_wx(label));
        grid->AddSpacer(0);
        grid->Add(box);
        return box;
    }

    void report_edit(wxCommandEvent& /*event*/) {
        controller().edit({from_wx(length_->GetValue()), from_wx(excluded_->GetValue()),
                           no_lookalikes_->GetValue(), passphrase_->GetValue(),
                           from_wx(word_count_->GetValue()), from_wx(separator_->GetValue())});
    }

    void show(const State& state) override {
        set_text(heading_, state.heading);
        fill_box(length_, state.form.length);
        fill_box(excluded_, state.form.excluded);
        no_lookalikes_->SetValue(state.form.no_lookalikes);
        passphrase_->SetValue(state.form.passphrase);
        fill_box(word_count_, state.form.word_count);
        fill_box(separator_, state.form.separator);
        length_->Enable(state.length_enabled);
        word_count_->Enable(state.words_enabled);
        separator_->Enable(state.words_enabled);
        fill_message(message_, state.message);
        show_on_controls(state.commands);
    }

    void focus() override { (length_->IsThisEnabled() ? length_ : word_count_)->SetFocus(); }

    wxStaticText* heading_ = nullptr;
    wxTextCtrl* length_ = nullptr;
    wxTextCtrl* excluded_ = nullptr;
    wxCheckBox* no_lookalikes_ = nullptr;
    wxCheckBox* passphrase_ = nullptr;
    wxTextCtrl* word_count_ = nullptr;
    wxTextCtrl* separator_ = nullptr;
    wxStaticText* message_ = nullptr;
};

} // namespace

void run_generator_dialog(wxWindow* parent, Checker& checker) {
    GeneratorDialog(parent, checker).ShowModal();
}

} // namespace parlor::password
