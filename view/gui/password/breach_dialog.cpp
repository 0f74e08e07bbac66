#include "controller/password/breach_controller.h"
#include "controller/password/words.h"
#include "view/gui/password/dialogs.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::password {
namespace {

class BreachDialog final : public ControlledDialog<BreachController> {
public:
    BreachDialog(wxWindow* parent, Checker& checker)
        : ControlledDialog(parent, words::breach::title(), fixed, checker) {
        constexpr int columns = 60;
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_wrapped_text(
            this, in_turn({words::breach::about(), words::breach::how_to_stop()}, "\n\n"),
            columns));
        wxFlexGridSizer* grid = make_form_grid(this);
        path_ = add_text_field(this, grid, words::breach::path());
        on_edit(path_, [this](std::string text) { controller().edit_path(std::move(text)); });
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(make_button(Command::choose_file, words::breach::choose_file()));
        buttons->Add(make_button(Command::choose_folder, words::breach::choose_folder()),
                     beside(this, gap));
        grid->AddSpacer(0);
        grid->Add(buttons);
        content->Add(grid, row_below(this, margin));
        fault_ = make_paragraph(this, columns, 4);
        content->Add(fault_, row_below(this, margin));
        finish_with_ok(content, Command::accept);
        controller().show();
        focus();
    }

private:
    void show(const State& state) override {
        fill_box(path_, state.path);
        fill_message(fault_, state.fault);
        show_on_controls(state.commands);
    }

    void focus() override {
        path_->SetFocus();
        path_->SelectAll();
    }

    wxTextCtrl* path_ = nullptr;
    wxStaticText* fault_ = nullptr;
};

} // namespace

void run_breach_dialog(wxWindow* parent, Checker& checker) {
    BreachDialog(parent, checker).ShowModal();
}

} // namespace parlor::password
