#pragma once

#include "controller/game/state.h"

#include <wx/sizer.h>
#include <wx/statbox.h>
#include <wx/stattext.h>

namespace parlor::game {

/// The count of guesses, the best score, and two figures that depend on the kind of round.
class ScoreBox {
public:
    explicit ScoreBox(wxWindow* parent);

    [[nodiscard]] wxSizer* sizer() const { return group_; }
    void show(const State& state);

private:
    struct Labels {
        wxStaticText* name = nullptr;
        wxStaticText* value = nullptr;
    };

    wxStaticBoxSizer* group_;
    wxStaticText* guess_count_ = nullptr;
    wxStaticText* best_score_ = nullptr;
    std::array<Labels, 2> standing_;
};

} // namespace parlor::game
