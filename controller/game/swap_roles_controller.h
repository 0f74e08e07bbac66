#pragma once

#include "controller/game/search_state.h"
#include "controller/shell/dialog_view.h"
#include "model/game/round/guesser.h"

namespace parlor::game {

class SwapRolesController {
public:
    enum class Command { too_low, too_high, correct, start_again, take_back };

    struct State {
        SearchState search;
        /// What the player is to do next, whose control has the focus.
        Command next = Command::too_low;
        CommandStates commands;
    };
    using View = DialogView<State>;

    SwapRolesController(View& view, Prompts& prompts, Difficulty difficulty)
        : view_(view), prompts_(prompts), guesser_(rules_of(difficulty).numbers) {}

    void run(Command command);
    /// Picks the answer to take back, which is otherwise the last.
    void select(std::size_t index) { selected_ = index; }

private:
    [[nodiscard]] State state() const;
    void perform(Command command);

    View& view_;
    Prompts& prompts_;
    Guesser guesser_;
    std::optional<std::size_t> selected_;
};

} // namespace parlor::game
