#include "controller/game/controller.h"
#include "controller/game/real_world.h"
#include "controller/game/words.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/game/mode_lists.h"
#include "view/gui/game/pictures.h"
#include "view/gui/game/stage.h"
#include "view/gui/game/tool.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"

#include <wx/statbox.h>

#include <utility>

namespace parlor::game {
namespace {

class Frame final : public ToolFrame, private View {
public:
    Frame(Shell& shell, const WindowText& text) : ToolFrame(shell, text) {
        auto* play = new wxBoxSizer(wxVERTICAL);
        play->Add(stage_.search().sizer(), wxSizerFlags(1).Expand());
        play->Add(make_guess_row(), row_below(this, margin));
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(play, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        columns->Add(make_history(), wxSizerFlags().Expand());
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(choice_row_, wxSizerFlags().Expand());
        content->Add(columns, row_below(this, margin, 1));
        content->Add(make_score_box(), row_below(this, margin));
        content->Add(make_button_row(), row_below(this, margin));

        // Another copy of Parlor may have crowned a champion meanwhile.
        Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
            if (event.GetActive()) {
                CallAfter([this] { controller_.show(); });
            }
            event.Skip();
        });
        controller_.show();
        set_content(content);
    }

private:
    wxSizer* make_choice_row() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(modes_.sizer(), wxSizerFlags().CentreVertical());
        row->Add(make_button(Command::daily), beside(this, 2 * margin));
        daily_mark_ = make_paragraph(panel(), 31, 1);
        row->Add(daily_mark_, beside(this, gap).Proportion(1));
        return row;
    }

    wxSizer* make_guess_row() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        add_form_label(panel(), row, words::guess_label());
        guess_ = new wxTextCtrl(panel(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                wxTE_PROCESS_ENTER);
        name_after(guess_, words::guess_label());
        on_edit(guess_, [this](std::string text) { controller_.edit_guess(std::move(text)); });
        guess_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { run_default(); });
        row->Add(guess_, beside(this, gap).Proportion(1));
        row->Add(make_button(Command::submit), beside(this, gap));
        row->Add(make_button(Command::hint), beside(this, gap));
        return row;
    }

    wxSizer* make_score_box() {
        auto* group = new wxStaticBoxSizer(wxVERTICAL, panel(), " ");
        score_box_ = group->GetStaticBox();
        auto* figures = new wxFlexGridSizer(5, FromDIP(wxSize(margin, gap)));
        guess_count_ = add_figure(score_box_, figures, words::guess_count());
        figures->Add(FromDIP(2 * margin), 0);
        best_accuracy_ = add_figure(score_box_, figures, words::best_accuracy());
        best_score_ = add_figure(score_box_, figures, words::best_score());
        figures->Add(FromDIP(2 * margin), 0);
        champion_ = add_figure(score_box_, figures, words::champion());
        group->Add(figures, wxSizerFlags().Border(wxALL, FromDIP(gap)));
        return group;
    }

    wxSizer* make_history() {
        auto* column = new wxBoxSizer(wxVERTICAL);
        wxListBox* history = stage_.search().add_history(column, words::history_label(), {28, 4});
        // These keep Enter for themselves.
        for (wxWindow* control :
             std::initializer_list<wxWindow*>{history, stage_.search().line()}) {
            control->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
                const int code = key.GetKeyCode();
                code == WXK_RETURN || code == WXK_NUMPAD_ENTER ? run_default() : key.Skip();
            });
        }
        return column;
    }

    wxSizer* make_button_row() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        start_ = make_button(Command::start);
        row->Add(start_);
        row->Add(make_button(Command::review), beside(this, gap));
        row->Add(make_button(Command::friends_number), beside(this, gap));
        row->AddStretchSpacer();
        row->Add(make_button(ShellCommand::quit));
        return row;
    }

    void forward(CommandId command) override { controller_.run(command); }

    void show(const State& state) override {
        modes_.show(state.mode);
        set_text(daily_mark_, state.daily_mark);
        fill_box(guess_, state.guess);
        score_box_->SetLabel(to_wx(state.score_title));
        set_text(guess_count_, state.guess_count);
        set_text(best_score_, state.best_score);
        set_text(best_accuracy_, state.best_accuracy);
        set_text(champion_, state.champion);
        if (std::exchange(can_guess_, state.can_guess) != state.can_guess) {
            give_focus(state.can_guess ? static_cast<wxWindow*>(guess_) : start_);
            guess_->Enable(state.can_guess);
        }
        stage_.show(state);
        show_commands(state.commands);
        show_status(state.status);
        refit();
    }

    void focus_guess() override {
        if (!stage_.search().line()->HasFocus()) { // Someone who plays on the line stays there.
            guess_->SetFocus();
            guess_->SelectAll();
        }
    }

    void begin_typing(const wxString& guess) {
        guess_->SetFocus();
        guess_->SetValue(guess);
        guess_->SetInsertionPointEnd();
    }

    void toggle_full_screen() override {
        // The menu bar stays, since its keys would go with it.
        ShowFullScreen(!IsFullScreen(), wxFULLSCREEN_NOBORDER | wxFULLSCREEN_NOCAPTION);
    }

    void open_review(const ReviewState& review) override { run_review_dialog(this, review); }
    void open_scores(GameMode shown) override { run_scores_dialog(this, services().store, shown); }
    void open_swap_roles(Difficulty played) override { run_swap_roles_dialog(this, played); }
    std::optional<FriendsNumber> ask_friends_number(Range numbers) override {
        return run_friend_dialog(this, numbers);
    }

    Controller controller_{*this, services(), real_world()};
    // In the order of Tab.
    ModeLists modes_{panel(), [this](GameKind game) { run(game); },
                     [this](Difficulty difficulty) { run(difficulty); }};
    wxStaticText* daily_mark_ = nullptr;
    wxSizer* choice_row_ = make_choice_row();
    Stage stage_{panel(), controller_, [this](const wxString& guess) { begin_typing(guess); }};
    std::optional<bool> can_guess_;
    wxTextCtrl* guess_ = nullptr;
    wxButton* start_ = nullptr;
    wxStaticBox* score_box_ = nullptr;
    wxStaticText* guess_count_ = nullptr;
    wxStaticText* best_score_ = nullptr;
    wxStaticText* champion_ = nullptr;
    wxStaticText* best_accuracy_ = nullptr;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::game_svg(), make_frame<Frame>};
}

} // namespace parlor::game
