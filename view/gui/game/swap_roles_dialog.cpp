#include "controller/game/swap_roles_controller.h"
#include "view/gui/game/game_dialogs.h"
#include "view/gui/game/search_panel.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/button.h>

namespace parlor {
namespace {

struct AnswerKey {
    Verdict verdict;
    const char* label;
    int key;
};

constexpr std::array<AnswerKey, 3> answer_keys = {{
    {Verdict::too_low, "Too &Low", 'L'},
    {Verdict::too_high, "Too &High", 'H'},
    {Verdict::correct, "Co&rrect", 'R'},
}};

class SwapRolesDialog final : public wxDialog, private SwapRolesView {
public:
    SwapRolesDialog(wxWindow* parent, Difficulty difficulty)
        : wxDialog(parent, wxID_ANY, "Swap Roles", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          controller_(*this, difficulty), search_(this, 3) {
        auto* search = new wxBoxSizer(wxVERTICAL);
        search->Add(search_.sizer(), wxSizerFlags().Expand());
        search->AddStretchSpacer();
        search->Add(make_label(this, "Answer with a button, or press L, H or R."),
                    wxSizerFlags().Border(wxTOP, FromDIP(2 * margin)));
        search->Add(make_answer_buttons(), wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)));
        auto* content = new wxBoxSizer(wxHORIZONTAL);
        content->Add(search, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        content->Add(make_answer_list(), wxSizerFlags().Expand());
        finish_dialog(*this, content, wxCLOSE);
        Bind(wxEVT_CHAR_HOOK, &SwapRolesDialog::on_key, this);
        controller_.start();
    }

private:
    wxSizer* make_answer_buttons() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        for (const AnswerKey& answer : answer_keys) {
            auto* button = new wxButton(this, wxID_ANY, answer.label);
            button->Bind(wxEVT_BUTTON,
                         [this, answer](wxCommandEvent&) { controller_.answer(answer.verdict); });
            row->Add(button, wxSizerFlags().Border(wxRIGHT, FromDIP(gap)));
            answer_buttons_.push_back(button);
        }
        again_ = new wxButton(this, wxID_ANY, "&Start Again");
        again_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { controller_.start(); });
        row->AddStretchSpacer();
        row->Add(again_);
        return row;
    }

    wxSizer* make_answer_list() {
        constexpr std::string_view label = "Your &answers";
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_label(this, label));
        answers_ = make_guess_list(this, label, "999,999  ▼ Too High (conflict)");
        answers_->SetMinSize({answers_->GetMinWidth(), 15 * GetCharHeight()});
        column->Add(answers_, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM, FromDIP(gap)));
        take_back_ = new wxButton(this, wxID_ANY, "Take &Back");
        take_back_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { take_back_selected(); });
        column->Add(take_back_, wxSizerFlags().Expand());
        return column;
    }

    void take_back_selected() {
        controller_.take_back(static_cast<std::size_t>(answers_->GetSelection()));
    }

    void on_key(wxKeyEvent& event) {
        const int key = event.HasModifiers() ? WXK_NONE : event.GetKeyCode();
        const auto* answer = std::ranges::find(answer_keys, key, &AnswerKey::key);
        if (answer != answer_keys.end()) {
            controller_.answer(answer->verdict);
        } else if (key == WXK_BACK || key == WXK_DELETE ||
                   (key == WXK_RETURN && answers_->HasFocus())) {
            take_back_selected();
        } else {
            event.Skip();
        }
    }

    void show(const SwapRolesState& state) override {
        search_.show(state.mood, state.prompt, state.question, state.explanation, state.line);
        if (show_guesses(answers_, state.answers) && !state.answers.empty()) {
            answers_->SetSelection(static_cast<int>(state.answers.size()) - 1);
        }
        // Focus moves before its control is disabled, or the keyboard would be left with nothing.
        if (state.in_conflict) {
            answers_->SetFocus();
        } else if (!state.can_answer) {
            again_->SetFocus();
        }
        for (wxButton* button : answer_buttons_) {
            button->Enable(state.can_answer);
        }
        if (state.can_answer && std::ranges::none_of(answer_buttons_, &wxWindow::HasFocus)) {
            answer_buttons_.front()->SetFocus();
        }
        take_back_->Enable(!state.answers.empty());
    }

    SwapRolesController controller_;
    SearchPanel search_;
    std::vector<wxButton*> answer_buttons_;
    wxButton* again_ = nullptr;
    wxListBox* answers_ = nullptr;
    wxButton* take_back_ = nullptr;
};

} // namespace

void run_swap_roles_dialog(wxWindow* parent, Difficulty difficulty) {
    SwapRolesDialog(parent, difficulty).ShowModal();
}

} // namespace parlor
