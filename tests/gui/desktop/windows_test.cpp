#include "tests/gui/game/game_window.h"
#include "tests/gui/password/password_window.h"

#include <thread>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(windows, Profile)

BOOST_AUTO_TEST_CASE(a_held_enter_on_the_last_guess_starts_no_new_round) {
    save_round(*this, {}, "easy 43");
    GameWindow game(*this);
    for (int guess = 1; guess <= 6; ++guess) {
        game.guess(std::to_string(guess));
    }
    game.type("7");
    game.hold("Return");
    BOOST_TEST(game.shows("The number was 43."));
    std::this_thread::sleep_for(std::chrono::seconds(2)); // for the keyboard to repeat
    game.release("Return");
    game.press("ctrl+m");
    BOOST_TEST(game.shows("Sounds are off."));
    BOOST_TEST(game.shows("The number was 43."));
    game.press("Return");
    BOOST_TEST(game.shows("Make a guess"));
}

BOOST_AUTO_TEST_CASE(the_game_is_played_on_its_number_line_in_full_screen) {
    save_other_round(*this, "lie 0 999 1 - classic 437 ordinary");
    GameWindow game(*this);
    BOOST_TEST_REQUIRE(game.focused(guess_box));
    const int width = game.window().bounds.width;
    game.press("F11");
    BOOST_TEST(game.eventually([&](const Window& now) { return now.bounds.width > width; }));
    game.press("shift+Tab Right Right Return");
    BOOST_TEST(game.shows("501  ▲ Too Low"));
    game.press("F11");
    BOOST_TEST(game.eventually([&](const Window& now) { return now.bounds.width == width; }));
}

/// The second round of keys opens nothing new. Mutter raises a window only for the latest key
/// event, and otherwise marks it as wanting attention; so Ctrl stays down, as a finger's would.
BOOST_AUTO_TEST_CASE(number_keys_open_a_tool_then_raise_it) {
    App app(*this);
    for (int round = 0; round < 2; ++round) {
        for (const auto& [digit, title] : {std::pair{"1", game_title},
                                           {"2", "Pig Latin – Parlor"},
                                           {"3", checker},
                                           {"0", "Parlor"}}) {
            app.hold("ctrl");
            app.press(digit);
            BOOST_TEST(app.is_active(title));
            app.release("ctrl");
        }
    }
    BOOST_TEST(app.has_windows(4));
    app.press("ctrl+q");
    BOOST_TEST(app.exits());
}

BOOST_AUTO_TEST_CASE(the_verdict_follows_typing_generate_and_undo) {
    PasswordWindow app(*this);
    app.type("bella2015");
    BOOST_TEST(app.shows("Change it: guessed at once"));
    app.press("ctrl+shift+i");
    BOOST_TEST(app.shows("Strong for a PIN"));
    app.press("ctrl+z");
    BOOST_TEST(app.holds("Password", "bella2015"));
}

BOOST_AUTO_TEST_CASE(a_closing_window_runs_no_command) {
    for (const auto& [tool, keys] : {std::pair{"game", "ctrl+w ctrl+t"},
                                     {"game", "ctrl+q ctrl+2"},
                                     {"translate", "ctrl+q ctrl+o"},
                                     {"password", "ctrl+w Return"},
                                     {"password", "ctrl+q alt+n"},
                                     {"home", "ctrl+w F1"}}) {
        BOOST_TEST_INFO_SCOPE(tool << ": " << keys);
        App app(*this, {tool});
        app.press_while_busy(keys);
        BOOST_TEST(app.exits());
    }
}

BOOST_AUTO_TEST_SUITE_END()
