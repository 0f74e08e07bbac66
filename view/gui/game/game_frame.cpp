#include "controller/game/game_controller.h"
#include "controller/game/game_text.h"
#include "controller/game/real_world.h"
#include "view/gui/game/game_dialogs.h"
#include "view/gui/game/search_panel.h"
#include "view/gui/shell/messages.h"
#include "view/gui/shell/tool_frame.h"
#include "view/gui/widgets/controls.h"
#include "view/gui/widgets/wx_text.h"

#include <wx/statbox.h>

namespace parlor {
namespace {

class GameFrame final : public ToolFrame, private GameView {
public:
    explicit GameFrame(const Services& services)
        : ToolFrame(services, WindowId::game),
          controller_(*this, services.store, real_world(), services.sounds), search_(panel(), 2) {
        const wxSizerFlags below = wxSizerFlags().Expand().Border(wxTOP, FromDIP(margin));
        auto* play = new wxBoxSizer(wxVERTICAL);
        play->Add(search_.sizer(), wxSizerFlags().Expand());
        play->Add(make_guess_row(), below);
        play->Add(make_score_box(), below);
        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(play, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        columns->Add(make_history(), wxSizerFlags().Expand());
        auto* content = new wxBoxSizer(wxVERTICAL);
        content->Add(columns, wxSizerFlags(1).Expand());
        content->Add(make_button_row(), below);

        forward_events(services);
        controller_.refresh();
        set_content(content);
    }

private:
    wxSizer* make_guess_row() {
        const wxSizerFlags spaced = wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(gap));
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_label(panel(), guess_label), spaced);
        guess_ = new wxTextCtrl(panel(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                wxTE_PROCESS_ENTER);
        name_after(guess_, guess_label);
        row->Add(guess_, wxSizerFlags(spaced).Proportion(1));
        submit_ = make_button(GameCommand::submit);
        row->Add(submit_, wxSizerFlags().CentreVertical());
        return row;
    }

    wxSizer* make_score_box() {
        auto* group = new wxStaticBoxSizer(wxVERTICAL, panel(), "Score");
        score_box_ = group->GetStaticBox();
        auto* figures = new wxFlexGridSizer(2, FromDIP(wxSize(margin, gap)));
        guess_count_ = add_figure(score_box_, figures, "Number of Guesses");
        best_score_ = add_figure(score_box_, figures, "Best Score");
        champion_ = add_figure(score_box_, figures, "Champion");
        group->Add(figures, wxSizerFlags().Border(wxALL, FromDIP(gap)));
        return group;
    }

    wxSizer* make_history() {
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_label(panel(), history_label));
        history_ = make_guess_list(panel(), history_label, "Fraction  × Integers Only");
        column->Add(history_, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM, FromDIP(gap)));
        attempts_left_ = make_paragraph(panel(), 1, 1);
        column->Add(attempts_left_, wxSizerFlags().Expand());
        return column;
    }

    wxSizer* make_button_row() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        start_ = make_button(GameCommand::start);
        row->Add(start_);
        row->AddStretchSpacer();
        row->Add(make_button(ShellCommand::quit));
        return row;
    }

    void forward_events(const Services& services) {
        using enum GameCommand;
        on(start, [this] { controller_.start(); });
        on(submit, [this] { controller_.submit(from_wx(guess_->GetValue())); });
        on(hint, [this] { controller_.hint(); });
        on(give_up, [this] { controller_.give_up(); });
        on(review, [this] { controller_.review(); });
        on(daily, [this] { controller_.start_daily(); });
        on(copy_result, [this, services] { controller_.copy_result(services.clipboard); });
        on(free_mistakes, [this] { controller_.toggle_free_mistakes(); });
        on(mute, [this] { controller_.toggle_mute(); });
        on(swap_roles, [this] { run_swap_roles_dialog(this, controller_.difficulty()); });
        on(scores, [this, services] {
            run_scores_dialog(this, services.store, controller_.difficulty());
            controller_.refresh();
        });
        for (const Difficulty difficulty : all_difficulties) {
            on(command_for(difficulty),
               [this, difficulty] { controller_.choose_difficulty(difficulty); });
        }

        guess_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { run(GameCommand::submit); });
        // A list keeps Enter for itself.
        history_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            if (key.GetKeyCode() == WXK_RETURN || key.GetKeyCode() == WXK_NUMPAD_ENTER) {
                run(guess_->IsThisEnabled() ? GameCommand::submit : GameCommand::start);
            } else {
                key.Skip();
            }
        });
        // Another copy of Parlor may have crowned a champion meanwhile.
        Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
            if (event.GetActive()) {
                CallAfter([this] { controller_.refresh(); });
            }
            event.Skip();
        });
    }

    void show(const GameState& state) override {
        const char* between = state.detail.empty() || state.news.empty() ? "" : "\n";
        search_.show(state.mood, state.prompt, state.verdict, state.detail + between + state.news,
                     state.line);
        show_guesses(history_, state.history);
        set_text(attempts_left_, state.attempts_left);
        score_box_->SetLabel(to_wx(state.score_title));
        set_text(guess_count_, state.guess_count);
        set_text(best_score_, state.best_score);
        set_text(champion_, state.champion);
        set_status(state.status);

        if (std::exchange(playing_, state.playing) != state.playing) {
            hand_over_focus(state.playing);
        }
        for (const auto& [command, enabled] : state.enabled) {
            enable(command, enabled);
        }
        for (const auto& [command, checked] : state.checked) {
            check(command, checked);
        }
        refit();
    }

    /// Focus moves before its control is disabled, or the keyboard would be left with nothing.
    void hand_over_focus(bool playing) {
        wxButton* main_button = playing ? submit_ : start_;
        wxWindow* focus = playing ? static_cast<wxWindow*>(guess_) : start_;
        main_button->Enable();
        main_button->SetDefault();
        focus->Enable();
        focus->SetFocus();
        guess_->Enable(playing);
    }

    void set_guess(const std::string& text) override {
        guess_->ChangeValue(to_wx(text));
        if (guess_->IsThisEnabled()) {
            guess_->SetFocus();
            guess_->SelectAll();
        }
    }

    void show_review(const ReviewState& review) override { run_review_dialog(this, review); }

    std::optional<std::string> ask_name(const NameRequest& request) override {
        return run_name_dialog(this, request);
    }

    bool confirm(const Confirmation& asked) override {
        return parlor::confirm(this, asked.title, asked.question, asked.action);
    }

    GameController controller_;
    SearchPanel search_;
    std::optional<bool> playing_;
    wxTextCtrl* guess_ = nullptr;
    wxButton* submit_ = nullptr;
    wxButton* start_ = nullptr;
    wxStaticBox* score_box_ = nullptr;
    wxStaticText* guess_count_ = nullptr;
    wxStaticText* best_score_ = nullptr;
    wxStaticText* champion_ = nullptr;
    wxListBox* history_ = nullptr;
    wxStaticText* attempts_left_ = nullptr;
};

} // namespace

wxFrame* make_game_frame(const Services& services) {
    return new GameFrame(services);
}

} // namespace parlor
