#include "controller/game/swap_roles_controller.h"
#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/game/search_panel.h"
#include "view/gui/shell/dialog.h"
#include "view/gui/widgets/controls/form_fields.h"

namespace parlor::game {
namespace {

class SwapRolesDialog final : public ControlledDialog<SwapRolesController> {
public:
    SwapRolesDialog(wxWindow* parent, Difficulty difficulty)
        : ControlledDialog(parent, words::swap_roles::title(), resizable, difficulty) {
        auto* search = new wxBoxSizer(wxVERTICAL);
        search->Add(search_.sizer(), wxSizerFlags(1).Expand());
        search->Add(make_label(this, words::swap_roles::how_to_answer()),
                    row_below(this, 2 * margin));
        search->Add(make_buttons(), row_below(this, gap));
        auto* content = new wxBoxSizer(wxHORIZONTAL);
        content->Add(search, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        content->Add(make_answer_list(), wxSizerFlags().Expand());
        ScalingColumn* scaling = search_.make_scaling_column();
        scaling->Add(content, wxSizerFlags(1).Expand());
        finish(scaling, wxCLOSE);
        if (static_cast<wxTopLevelWindow*>(parent)->IsFullScreen()) {
            CallAfter([this] { ShowFullScreen(true); });
        }
        Bind(wxEVT_CHAR_HOOK, &SwapRolesDialog::on_key, this);
        run(Command::start_again);
    }

private:
    wxSizer* make_buttons() {
        namespace said = words::swap_roles;
        answer_buttons_ = {make_button(Command::too_low, said::too_low()),
                           make_button(Command::too_high, said::too_high()),
                           make_button(Command::correct, said::correct())};
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        for (wxButton* button : answer_buttons_) {
            row->Add(button, wxSizerFlags().Border(wxRIGHT, FromDIP(gap)));
        }
        again_ = make_button(Command::start_again, said::start_again());
        row->AddStretchSpacer();
        row->Add(again_);
        return row;
    }

    wxSizer* make_answer_list() {
        auto* column = new wxBoxSizer(wxVERTICAL);
        answers_ = search_.add_history(column, words::swap_roles::answers(), {30, 15});
        on_select(answers_, [this](std::size_t index) { controller().select(index); });
        column->Add(make_button(Command::take_back, words::swap_roles::take_back()),
                    row_below(this, gap));
        return column;
    }

    void on_key(wxKeyEvent& event) {
        std::map<int, Command> keys = {{'L', Command::too_low},
                                       {'H', Command::too_high},
                                       {'R', Command::correct},
                                       {WXK_BACK, Command::take_back},
                                       {WXK_DELETE, Command::take_back}};
        if (answers_->HasFocus()) {
            keys[WXK_RETURN] = Command::take_back;
        }
        const auto key = keys.find(event.GetKeyCode());
        key != keys.end() && !event.HasModifiers() ? run(key->second) : event.Skip();
    }

    void show(const State& state) override {
        search_.show(state.search);
        answers_->SetSelection(static_cast<int>(state.search.history.size()) - 1);
        if (state.next == Command::take_back) {
            answers_->SetFocus();
        } else if (state.next == Command::start_again) {
            again_->SetFocus();
        } else {
            focus();
        }
        show_on_controls(state.commands);
        lay_out_again(this);
    }

    void focus() override {
        if (std::ranges::none_of(answer_buttons_, &wxWindow::HasFocus)) {
            give_focus(answer_buttons_.front());
        }
    }

    SearchPanel search_{this, 3, 1};
    std::array<wxButton*, 3> answer_buttons_{};
    wxButton* again_ = nullptr;
    wxListBox* answers_ = nullptr;
};

} // namespace

void run_swap_roles_dialog(wxWindow* parent, Difficulty difficulty) {
    SwapRolesDialog(parent, difficulty).ShowModal();
}

} // namespace parlor::game
