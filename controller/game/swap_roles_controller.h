#pragma once

#include "controller/game/game_state.h"
#include "model/game/guesser.h"

namespace parlor {

struct SwapRolesState {
    Mood mood = Mood::waiting;
    std::string prompt;
    std::string question;
    /// How the guess halves the range, or which answers conflict.
    std::string explanation;
    NumberLine line;
    std::vector<std::string> answers;
    bool can_answer = false;
    bool in_conflict = false;
};

class SwapRolesView {
public:
    virtual ~SwapRolesView() = default;

    virtual void show(const SwapRolesState& state) = 0;
};

class SwapRolesController {
public:
    SwapRolesController(SwapRolesView& view, Difficulty difficulty)
        : view_(view), guesser_(rules_of(difficulty).numbers) {}

    void start();
    void answer(Verdict verdict);
    /// `index` is a place in the state's answers.
    void take_back(std::size_t index);

private:
    void refresh();

    SwapRolesView& view_;
    Guesser guesser_;
};

} // namespace parlor
