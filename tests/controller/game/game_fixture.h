#pragma once

#include "controller/game/controller.h"
#include "tests/support/fake_services.h"
#include "tests/support/scripted_world.h"

namespace parlor::test {

struct FakeGameView final : game::View {
    game::State state;
    std::optional<game::ReviewState> review;
    std::optional<GameMode> scores;
    std::optional<game::FriendsNumber> friends_number;

    void show(const game::State& shown) override { state = shown; }
    void focus_guess() override {}
    void focus_digit_keys() override {}
    void toggle_full_screen() override {}
    void open_review(const game::ReviewState& shown) override { review = shown; }
    void open_scores(GameMode mode) override { scores = mode; }
    void open_swap_roles(Difficulty) override {}
    std::optional<game::FriendsNumber> ask_friends_number(Range) override { return friends_number; }
};

struct GameFixture : ScriptedWorld, FakeServices {
    FakeGameView view;
    const game::State& shown = view.state;
    game::Controller controller{view, services, world()};

    void submit(const std::string& guess) {
        controller.edit_guess(guess);
        controller.run(game::Command::submit);
    }

    void give_up() {
        prompts.agrees = true;
        controller.run(game::Command::give_up);
    }

    void play_round(std::initializer_list<const char*> guesses,
                    game::Command start = game::Command::start) {
        controller.run(start);
        for (const char* guess : guesses) {
            submit(guess);
        }
    }
};

} // namespace parlor::test
