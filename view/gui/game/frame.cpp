#include "controller/game/controller.h"
#include "controller/game/daily_state.h"
#include "controller/game/real_world.h"
#include "controller/game/words.h"
#include "view/gui/game/board_view.h"
#include "view/gui/game/dialogs.h"
#include "view/gui/game/digit_keys.h"
#include "view/gui/game/mode_lists.h"
#include "view/gui/game/pictures.h"
#include "view/gui/game/pips_view.h"
#include "view/gui/game/score_box.h"
#include "view/gui/game/search_panel.h"
#include "view/gui/game/tool.h"
#include "view/gui/platform/platform.h"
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
        play->Add(search_.sizer(), wxSizerFlags(1).Expand());
        play->Add(make_attempts(), wxSizerFlags().Expand());
        play->Add(make_guess_row(), row_below(this, margin));
        columns_->Add(play, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(2 * margin)));
        columns_->Add(history_, wxSizerFlags().Expand());
        let_enter_run_default(search_.add_history(history_, words::history_label(), {30, 4}));
        let_enter_run_default(search_.line());
        play->Add(scores_.emplace(panel()).sizer(), row_below(this, margin));

        ScalingColumn* content = search_.make_scaling_column();
        content->Add(choice_row_, wxSizerFlags().Expand());
        content->Add(columns_, row_below(this, margin, 1));
        content->Add(make_button_row(), row_below(this, margin));
        // Another copy of Parlor may have crowned a champion meanwhile.
        Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
            if (event.GetActive()) {
                CallAfter([this] { controller_.show(); });
            }
            event.Skip();
        });
        // The number games set the smallest size, and the board takes what they leave.
        set_content(content);
        controller_.show();
    }

private:
    wxSizer* make_choice_row() {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        if (!is_windows) { // where Enter in a list presses the default button already
            modes_.for_each_list([this](wxWindow* list) { let_enter_run_default(list); });
        }
        row->Add(modes_.sizer(), wxSizerFlags().CentreVertical());
        row->Add(make_button(Command::daily), beside(this, 2 * margin));
        daily_mark_ = make_paragraph(panel(), 33, 1);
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

    wxSizer* make_attempts() {
        pips_ = new PipsView(panel());
        attempts_left_ = make_label(panel(), "");
        make_bold(attempts_left_); // No larger, since each new font size delays the window.
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(pips_, wxSizerFlags(1).CentreVertical());
        row->Add(attempts_left_, beside(this, gap));
        return row;
    }

    /// For a control that would keep Enter for itself.
    void let_enter_run_default(wxWindow* control) {
        control->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            const int code = key.GetKeyCode();
            code == WXK_RETURN || code == WXK_NUMPAD_ENTER ? run_default() : key.Skip();
        });
    }

    /// Only when Bulls and Cows is first shown, so that the window opens sooner.
    void make_board() {
        keys_ =
            new DigitKeys(panel(), {[this](char digit) { controller_.pick_digit(digit); },
                                    [this](std::size_t digit) { controller_.cross_off(digit); }});
        keys_->MoveAfterInTabOrder(search_.line());
        keys_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            const int code = key.GetKeyCode();
            code == WXK_RETURN || code == WXK_NUMPAD_ENTER || code == WXK_ESCAPE
                ? guess_->SetFocus()
                : key.Skip();
        });
        search_.sizer()->Insert(1, keys_, row_below(this, gap, 1));
        board_ = new BoardView(panel());
        board_->MoveBeforeInTabOrder(start_);
        let_enter_run_default(board_);
        columns_->Add(board_, wxSizerFlags(1).Expand());
    }

    wxSizer* make_button_row() {
        start_ = make_button(Command::start);
        buttons_->Add(start_);
        buttons_->Add(make_button(Command::review), beside(this, gap));
        friends_ = make_button(Command::friends_number);
        buttons_->Add(friends_, beside(this, gap));
        buttons_->AddStretchSpacer();
        buttons_->Add(make_button(ShellCommand::quit));
        // Alt+X exits in every language, whatever the button is called.
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
            key.GetKeyCode() == 'X' && key.GetModifiers() == wxMOD_ALT ? run(ShellCommand::quit)
                                                                       : key.Skip();
        });
        return buttons_;
    }

    void forward(CommandId command) override { controller_.run(command); }

    void show(const State& state) override {
        modes_.show(state.mode);
        set_text(daily_mark_, state.daily_mark);
        fill_box(guess_, state.guess);
        scores_->show(state);
        if (std::exchange(can_guess_, state.can_guess) != state.can_guess) {
            give_focus(state.can_guess ? static_cast<wxWindow*>(guess_) : start_);
            guess_->Enable(state.can_guess);
        }
        search_.show(state.search);
        search_.line()->Enable(state.can_guess);
        show_board(state);
        pips_->show(state.pips, state.attempts_left);
        set_text(attempts_left_, state.attempts_left);
        show_sharing(state.offers_sharing);
        show_commands(state.commands);
        show_status(state.status);
        refit();
    }

    void show_board(const State& state) {
        const bool shown = state.board.has_value();
        if (board_ == nullptr && !shown) {
            return;
        }
        if (board_ == nullptr) {
            make_board();
        }
        if (shown) {
            board_->show(*state.board);
            keys_->show(*state.board);
        }
        if (!shown && (board_->HasFocus() || keys_->HasFocus())) {
            give_focus(state.can_guess ? static_cast<wxWindow*>(guess_) : start_);
        }
        board_->Show(shown);
        keys_->Show(shown);
        keys_->Enable(state.can_guess);
        search_.show_picture_and_line(!shown);
        history_->ShowItems(!shown);
        columns_->GetItem(std::size_t{0})->SetProportion(shown ? 0 : 1);
    }

    /// Two buttons take the place of A Friend's Number.
    void show_sharing(bool shown) {
        if (sharing_.empty() && shown) {
            for (const Command command : {Command::replay_daily, Command::copy_result}) {
                sharing_.push_back(make_button(command));
                sharing_.back()->MoveAfterInTabOrder(friends_);
                buttons_->Insert(2, sharing_.back(), beside(this, gap));
            }
        }
        for (wxButton* button : sharing_) {
            button->Show(shown);
        }
        friends_->Show(!shown);
    }

    void focus_digit_keys() override { keys_->SetFocus(); }

    [[nodiscard]] std::size_t help_topic() const override {
        return static_cast<std::size_t>(modes_.shown().game);
    }

    void focus_guess() override {
        if (!search_.line()->HasFocus() ||
            !search_.line()->IsShown()) { // Someone who plays on the line stays there.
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
    SearchPanel search_{
        panel(), 4, 2,
        NumberLineView::Picker{
            .pick = [this](int number) { controller_.pick(number); },
            .submit = [this] { run(Command::submit); },
            .move = [this](int numbers, int tenths) { controller_.move_pick(numbers, tenths); },
            .type = [this](const wxString& digit) { begin_typing(digit); }}};
    wxSizer* columns_ = new wxBoxSizer(wxHORIZONTAL);
    wxSizer* history_ = new wxBoxSizer(wxVERTICAL);
    wxSizer* buttons_ = new wxBoxSizer(wxHORIZONTAL);
    DigitKeys* keys_ = nullptr;
    BoardView* board_ = nullptr;
    PipsView* pips_ = nullptr;
    wxStaticText* attempts_left_ = nullptr;
    std::optional<ScoreBox> scores_;
    std::optional<bool> can_guess_;
    wxTextCtrl* guess_ = nullptr;
    wxButton* start_ = nullptr;
    wxButton* friends_ = nullptr;
    std::vector<wxButton*> sharing_;
};

} // namespace

Tool tool() {
    return {window_text(), embedded::game_svg(), make_frame<Frame>,
            [](Store& store) { return daily_invitations(store, real_world().today()); }};
}

} // namespace parlor::game
