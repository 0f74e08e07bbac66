#pragma once

#include "controller/game/game_state.h"
#include "controller/game/questions.h"
#include "controller/game/review_state.h"

namespace parlor {

class GameView : public Questions {
public:
    virtual void show(const GameState& state) = 0;
    /// Replaces what is in the guess box, and focuses it if a round is in play.
    virtual void set_guess(const std::string& text) = 0;
    virtual void show_review(const ReviewState& review) = 0;
};

} // namespace parlor
