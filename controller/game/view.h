#pragma once

#include "controller/game/friend_controller.h"
#include "controller/game/review_state.h"
#include "controller/game/state.h"

namespace parlor::game {

/// What the controller needs of a window.
class View {
public:
    virtual ~View() = default;

    virtual void show(const State& state) = 0;
    /// Selects its text too, so that typing replaces it.
    virtual void focus_guess() = 0;
    virtual void focus_digit_keys() = 0;
    virtual void toggle_full_screen() = 0;

    // Each is a dialog, and returns when it closes.
    virtual void open_review(const ReviewState& review) = 0;
    virtual void open_scores(GameMode mode) = 0;
    virtual void open_swap_roles(Difficulty difficulty) = 0;
    /// The form starts with `numbers`. Empty if it is cancelled.
    virtual std::optional<FriendsNumber> ask_friends_number(Range numbers) = 0;
};

} // namespace parlor::game
