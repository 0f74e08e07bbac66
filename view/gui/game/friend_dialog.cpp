#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::game {
namespace {

class FriendDialog final : public ControlledDialog<FriendController> {
public:
    FriendDialog(wxWindow* parent, Range numbers)
        : ControlledDialog(parent, words::friends::title, fixed, numbers) {
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(make_wrapped_text(this, words::friends::how, 44));
        wxSizer* form = make_form_grid(this);
        for (const Field field : {Field::secret, Field::lowest, Field::highest}) {
            add_box(form, field);
        }
        content->Add(form, row_below(this, margin));
        problem_ = make_paragraph(this, 44, 2);
        content->Add(problem_, row_below(this, gap));
        controller().show();
        finish_with_ok(content, Command::accept);
        focus();
    }

private:
    using Field = FriendController::Field;

    void add_box(wxSizer* form, Field field) {
        const char* label = words::friends::labels.at(boxes_.size());
        add_form_label(this, form, label);
        auto* box = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                   field == Field::secret ? wxTE_PASSWORD : 0);
        name_after(box, label);
        on_edit(box,
                [this, field](std::string text) { controller().edit(field, std::move(text)); });
        form->Add(box, wxSizerFlags().Expand());
        boxes_.push_back(box);
    }

    void show(const State& state) override {
        for (std::size_t field = 0; field < boxes_.size(); ++field) {
            fill_box(boxes_[field], state.texts.at(field));
        }
        set_text(problem_, state.problem);
        at_fault_ = boxes_.at(static_cast<std::size_t>(state.at_fault));
    }

    void focus() override {
        at_fault_->SetFocus();
        at_fault_->SelectAll();
    }

    std::vector<wxTextCtrl*> boxes_;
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
