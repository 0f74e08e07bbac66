#pragma once

#include "model/game/rules/game_mode.h"

#include <wx/choice.h>
#include <wx/sizer.h>

#include <functional>

namespace parlor::game {

/// The lists by which a game and its difficulty are chosen, side by side.
class ModeLists {
public:
    ModeLists(wxWindow* parent, std::function<void(GameKind)> choose_game,
              std::function<void(Difficulty)> choose_difficulty);

    [[nodiscard]] wxSizer* sizer() const { return sizer_; }
    [[nodiscard]] GameMode shown() const { return shown_; }

    void show(GameMode mode);
    /// The game's list gets it if the game has only one difficulty.
    void focus_difficulty() { (difficulty_->IsShown() ? difficulty_ : game_)->SetFocus(); }
    void for_each_list(const std::function<void(wxWindow*)>& act) {
        act(game_);
        act(difficulty_);
    }

private:
    wxSizer* sizer_;
    wxChoice* game_;
    wxChoice* difficulty_;
    GameMode shown_{};
};

} // namespace parlor::game
