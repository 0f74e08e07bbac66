#pragma once

#include "controller/game/controller.h"
#include "view/gui/game/code_board_view.h"
#include "view/gui/game/pips_view.h"
#include "view/gui/game/search_panel.h"

#include <wx/checkbox.h>

namespace parlor::game {

/// The part of the window that a projector would show: the search, with the number line or the
/// board of Bulls and Cows, and the attempts that are left.
class Stage {
public:
    /// `type` takes a guess that is being typed while the guess box does not have the focus.
    Stage(wxWindow* parent, Controller& controller, std::function<void(const wxString&)> type);

    [[nodiscard]] SearchPanel& search() { return search_; }

    void show(const State& state);

private:
    wxSizer* make_board(wxWindow* parent);
    /// Only when Bulls and Cows is first shown, so that the window opens sooner.
    void make_notes();
    void pass_digit_on(wxKeyEvent& key);
    wxSizer* make_attempts(wxWindow* parent);

    Controller& controller_;
    std::function<void(const wxString&)> type_;
    std::string guess_;
    SearchPanel search_;
    wxSizer* board_with_notes_ = nullptr;
    CodeBoardView* board_ = nullptr;
    wxSizer* notes_ = nullptr;
    std::vector<wxCheckBox*> crossed_off_;
    PipsView* pips_ = nullptr;
    wxStaticText* attempts_left_ = nullptr;
};

} // namespace parlor::game
