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
        wxFlexGridSizer* grid = make_form_grid(this);
        kind_ = add_choice_field(this, grid, said::kind(), 22);
        length_ = add_number_field(this, grid, said::length());
        length_note_ = make_paragraph(this, 38, 2);
        grid->Detach(length_);
        auto* length_row = new wxBoxSizer(wxHORIZONTAL);
        length_row->Add(length_, wxSizerFlags().CentreVertical());
        length_row->Add(length_note_, beside(this, gap).Proportion(1));
        grid->Add(length_row, wxSizerFlags().Expand());
        excluded_ = add_text_field(this, grid, said::exclude());
        no_lookalikes_ =
            new wxCheckBox(this, wxID_ANY, to_wx(said::no_lookalikes("characters"_a = lookalikes)));
        grid->AddSpacer(0);
        grid->Add(no_lookalikes_);
        separator_ = add_number_field(this, grid, said::separator());
        content->Add(grid, wxSizerFlags().Expand());
        message_ = make_paragraph(this, columns, 3);
        content->Add(message_, row_below(this, margin));
        finish_with_ok(content, Command::accept);

        on_select(kind_, [this](std::size_t place) { controller().choose_kind(place); });
        Bind(wxEVT_TEXT, &GeneratorDialog::report_edit, this);
        Bind(wxEVT_CHECKBOX, &GeneratorDialog::report_edit, this);
        controller().show();
        focus();
    }

private:
    void report_edit(wxCommandEvent& /*event*/) {
        controller().edit({from_wx(length_->GetValue()), from_wx(excluded_->GetValue()),
                           no_lookalikes_->GetValue(), from_wx(separator_->GetValue())});
    }

    void show(const State& state) override {
        fill_items(kind_, state.kinds, state.kind);
        set_text(length_note_, state.length_note);
        fill_box(length_, state.form.length);
        fill_box(excluded_, state.form.excluded);
        no_lookalikes_->SetValue(state.form.no_lookalikes);
        fill_box(separator_, state.form.separator);
        separator_->Enable(state.has_separator);
        fill_message(message_, state.message);
        show_on_controls(state.commands);
    }

    void focus() override { length_->SetFocus(); }

    wxChoice* kind_ = nullptr;
    wxStaticText* length_note_ = nullptr;
    wxTextCtrl* length_ = nullptr;
    wxTextCtrl* excluded_ = nullptr;
    wxCheckBox* no_lookalikes_ = nullptr;
    wxTextCtrl* separator_ = nullptr;
    wxStaticText* message_ = nullptr;
};

} // namespace

void run_generator_dialog(wxWindow* parent, Checker& checker) {
    GeneratorDialog(parent, checker).ShowModal();
}

} // namespace parlor::password
