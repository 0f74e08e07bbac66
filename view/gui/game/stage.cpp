#include "view/gui/game/stage.h"

#include "controller/game/words.h"
#include "view/gui/platform/wx_text.h"
#include "view/gui/widgets/controls/controls.h"
#include "view/gui/widgets/controls/form_fields.h"

#include <utility>

namespace parlor::game {

Stage::Stage(wxWindow* parent, Controller& controller, std::function<void(const wxString&)> type)
    : controller_(controller), type_(std::move(type)),
      search_(parent, 4, 2,
              NumberLineView::Picker{
                  .pick = [&controller](int number) { controller.pick(number); },
                  .move = [&controller](int numbers,
                                        int tenths) { controller.move_pick(numbers, tenths); },
                  .type = type_}) {
    ScalingColumn* column = search_.sizer();
    board_with_notes_ = make_board(parent);
    column->Insert(1, board_with_notes_, row_below(parent, gap, 1));
    column->Add(make_attempts(parent), wxSizerFlags().Expand());
    search_.line()->Hide(); // The board is the taller.
    column->fix_smallest_size();
}

wxSizer* Stage::make_board(wxWindow* parent) {
    board_ = new CodeBoardView(parent, [this](char digit) { controller_.pick_digit(digit); });
    search_.sizer()->scale_with_room(board_);
    notes_ = new wxBoxSizer(wxHORIZONTAL);
    notes_->Add(0, parent->GetCharHeight() + parent->FromDIP(gap)); // An empty row gets no room.
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(board_, wxSizerFlags(1).Expand());
    column->Add(notes_, row_below(parent, gap));
    return column;
}

void Stage::make_notes() {
    wxWindow* parent = board_->GetParent();
    wxWindow* last = make_label(parent, words::cross_off_label());
    last->MoveAfterInTabOrder(board_);
    notes_->Add(last, wxSizerFlags().CentreVertical());
    for (std::size_t digit = 0; digit < CodeBoard().crossed_off.size(); ++digit) {
        auto* box = new wxCheckBox(parent, wxID_ANY, std::to_string(digit));
        box->MoveAfterInTabOrder(std::exchange(last, box));
        name_after(box, words::bulls::cross_off("digit"_a = digit));
        box->Bind(wxEVT_CHECKBOX, [this, digit](wxCommandEvent& event) {
            controller_.cross_off(digit, event.IsChecked());
        });
        box->Bind(wxEVT_CHAR_HOOK, &Stage::pass_digit_on, this);
        notes_->Add(box, beside(parent, gap));
        crossed_off_.push_back(box);
    }
}

void Stage::pass_digit_on(wxKeyEvent& key) {
    const int code = key.GetKeyCode();
    const int digit = code - (code >= WXK_NUMPAD0 ? WXK_NUMPAD0 : int{'0'});
    digit >= 0 && digit <= 9 && !key.HasModifiers() ? type_(to_wx(guess_ + std::to_string(digit)))
                                                    : key.Skip();
}

wxSizer* Stage::make_attempts(wxWindow* parent) {
    pips_ = new PipsView(parent);
    attempts_left_ = make_paragraph(parent, 1, 1);
    make_bold(attempts_left_); // No larger, since each new font size delays the window.
    attempts_left_->SetMinSize({wxDefaultCoord, parent->GetCharHeight()});
    search_.sizer()->scale_with_room(pips_);
    search_.sizer()->scale_with_room(attempts_left_);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(pips_, wxSizerFlags(1).CentreVertical());
    row->Add(attempts_left_, beside(parent, gap));
    return row;
}

void Stage::show(const State& state) {
    guess_ = state.guess;
    search_.show(state.search);
    search_.line()->Show(!state.board);
    search_.line()->Enable(state.can_guess);
    board_with_notes_->ShowItems(state.board.has_value());
    if (state.board) {
        if (crossed_off_.empty()) {
            make_notes();
        }
        board_->show(*state.board);
        for (std::size_t digit = 0; digit < crossed_off_.size(); ++digit) {
            crossed_off_[digit]->SetValue(state.board->crossed_off[digit]);
            crossed_off_[digit]->Enable(state.can_guess);
        }
    }
    pips_->show(state.pips, state.attempts_left);
    set_text(attempts_left_, state.attempts_left);
}

} // namespace parlor::game
