#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::game {
namespace {

class FriendDialog final : public ControlledDialog<FriendController> {
public:
    FriendDialog(wxWindow* parent, Range numbers)
        : ControlledDialog(parent, words::friends::title(), fixed, numbers) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_wrapped_text(this, words::friends::how(), 44));
        wxSizer* form = make_form_grid(this);
        add_box(form, Field::secret, words::friends::secret);
        add_box(form, Field::lowest, words::friends::lowest);
        add_box(form, Field::highest, words::friends::highest);
        content->Add(form, row_below(this, margin));
        problem_ = make_paragraph(this, 44, 2);
        content->Add(problem_, row_below(this, gap));
        controller().show();
        finish_with_ok(content, Command::accept);
        focus();
    }

private:
    using Field = FriendController::Field;

    void add_box(wxSizer* form, Field field, const std::string& label) {
        add_form_label(this, form, label);
        auto* box = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                   field == Field::secret ? wxTE_PASSWORD : 0);
        name_after(box, label);
        on_edit(box,
                [this, field](std::string text) { controller().edit(field, std::move(text)); });
        form->Add(box, wxSizerFlags().Expand());
        boxes_[field] = box;
    }

    void show(const State& state) override {
        for (const auto& [field, box] : boxes_) {
            fill_box(box, state.texts.at(field));
        }
        set_text(problem_, state.problem);
        at_fault_ = boxes_.at(state.at_fault);
    }

    void focus() override {
        at_fault_->SetFocus();
        at_fault_->SelectAll();
    }

    std::map<Field, wxTextCtrl*> boxes_;
    wxTextCtrl* at_fault_ = nullptr;
    wxStaticText* problem_ = nullptr;
};

} // namespace

std::optional<FriendsNumber> run_friend_dialog(wxWindow* parent, Range numbers) {
    FriendDialog dialog(parent, numbers);
    dialog.ShowModal();
    return dialog.controller().chosen();
}

} // namespace parlor::game
