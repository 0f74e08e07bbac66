#include "tests/gui/game/game_window.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(games, Profile)

const std::string board_name = "Board. Up and Down read its rows.";
const std::string keys_name = "Digits. Type one to cross it off.";

/// Its name goes on to say what is possible.
Control number_line_of(const Window& window) {
    const auto line = std::ranges::find_if(window.controls, [](const Control& control) {
        return control.name.starts_with("Number line.");
    });
    return line == window.controls.end() ? Control() : *line;
}

BOOST_AUTO_TEST_CASE(one_lie_is_played_and_the_lie_is_shown) {
    save_other_round(*this, "lie 0 999 3 - classic 437 ordinary");
    GameWindow game(*this);
    BOOST_TEST(game.holds("Game", "One Lie"));
    game.guess("500");
    game.guess("250");
    BOOST_TEST(game.shows("If every answer was true: 251 to 499. If one was not: 0 to 249, 501"));
    game.guess("375");
    game.guess("320");
    BOOST_TEST(game.shows("10 attempts left"));
    game.inspect("game-lie");
    game.guess("375");
    BOOST_TEST(game.shows("One answer was false."));
    game.inspect("game-lie-caught");
    game.guess("437");
    BOOST_TEST(game.is_active("New Champion"));
    game.guess("Ada");
    BOOST_TEST(game.shows("The lie was answer 3: 375 was not too high."));
    game.inspect("game-lie-won");
    game.click("Review…");
    BOOST_TEST(game.is_active("Review"));
    BOOST_TEST(game.shows("375  ▼ Too High (the lie)"));
    game.inspect("game-lie-review");
    game.press("Escape");
    BOOST_TEST(game.is_active(game_title));
    game.press("ctrl+t");
    BOOST_TEST(game.figure_is("Games played", "1"));
    game.press("alt+m Up");
    BOOST_TEST(game.figure_is("Games played", "0"));
}

BOOST_AUTO_TEST_CASE(bulls_and_cows_is_played_by_keys_and_by_clicks) {
    save_other_round(*this, "bulls 0 9999 0 - classic 481 ordinary");
    GameWindow game(*this);
    BOOST_TEST(game.shows("5,040 codes remain"));
    game.guess("123");
    BOOST_TEST(game.shows("A code has exactly four digits, such as 0123. That cost no attempt."));
    game.inspect("game-bulls-wrong-form");
    game.guess("2356");
    game.guess("0149");
    BOOST_TEST(game.enabled("1 bull, 2 cows"));
    BOOST_TEST((game.lacks("Guesses so far") && game.lacks("Difficulty")));
    game.press("F3 5 F3 6 F3 5");
    BOOST_TEST(game.enabled(keys_name + " Crossed off: 6"));
    BOOST_TEST(game.focused(guess_box));
    game.click(keys_name + " Crossed off: 6", 0.35, 0.72);
    const std::string crossed = keys_name + " Crossed off: 3, 6";
    BOOST_TEST(game.enabled(crossed));
    BOOST_TEST(read_bytes(settings_file()).find(" 36 classic") != std::string::npos);
    game.type("04");
    BOOST_TEST(game.holds(guess_box, "04"));
    game.inspect("game-bulls");
    const Window shown = game.window();
    const int line = shown.control("Number of Guesses").bounds.height;
    BOOST_TEST(shown.control(board_name).bounds.height >= 18 * line, "the rows are small");
    for (const int digit : {8, 1}) {
        game.click(crossed, (digit + 0.5) / 10, 0.4);
    }
    BOOST_TEST(game.holds(guess_box, "0481"));
    game.click("Submit Guess");
    BOOST_TEST(game.is_active("New Champion"));
    game.press("Escape");
    BOOST_TEST(game.shows("The code was 0481."));
    game.inspect("game-bulls-won");
}

BOOST_AUTO_TEST_CASE(the_game_and_the_difficulty_are_chosen_in_the_window) {
    GameWindow game(*this);
    game.press("alt+m Down");
    BOOST_TEST(game.shows("Find my number, 0 to 999. I may lie once."));
    game.press("alt+d Up");
    BOOST_TEST(game.shows("Easy One Lie Score"));
    game.inspect("game-lie-ready");
    game.press("Return");
    BOOST_TEST(game.shows("Make a guess"));
    game.press("F1");
    BOOST_TEST(game.shows("Guess the number in the middle of the line"));
    game.press("Escape");
    BOOST_TEST(game.is_active(game_title));
    game.press("alt+7");
    BOOST_TEST(game.holds("Game", "Bulls and Cows"));
    game.inspect("game-bulls-ready");
    game.click("Daily");
    BOOST_TEST(game.shows("Daily code for"));
    game.click("Hint");
    BOOST_TEST(game.holds(guess_box, "0123"));
    game.press("Return alt+m Up");
    BOOST_TEST(game.shows("I'm thinking of a number, 0 to 99."));
    game.press("alt+7");
    BOOST_TEST(game.shows("9 attempts left"));
    game.press("ctrl+shift+x");
    BOOST_TEST(game.is_active("Give Up the Daily Round?"));
    game.inspect("game-give-up");
    game.click("Give Up");
    BOOST_TEST(game.shows("× Lost today"));
    game.inspect("game-bulls-daily");
}

BOOST_AUTO_TEST_CASE(a_mouse_alone_sets_a_record) {
    save_round(*this, "", "easy 43");
    GameWindow game(*this);
    BOOST_TEST(game.shows("7 attempts left"));
    for (const auto& [number, left] : {std::pair{50, "6 attempts left"}, {25, "5 attempts left"}}) {
        game.click(number_line_of(game.window()).name, (number + 0.5) / 100);
        BOOST_TEST(game.holds(guess_box, std::to_string(number)));
        game.click("Submit Guess");
        BOOST_TEST(game.shows(left));
    }
    game.click(number_line_of(game.window()).name, 0.435);
    BOOST_TEST(game.holds(guess_box, "43"));
    game.inspect("game-picked");
    xdotool({"click", "--repeat", "2", "--delay", "60", "1"});
    BOOST_TEST(game.is_active("New Champion"));
    game.click("OK");
    BOOST_TEST(game.figure_is("Best Score", "3"));
}

BOOST_AUTO_TEST_CASE(arrow_keys_pick_and_a_top_ten_entry_is_renamed_by_one_key) {
    save_round(*this, "[game]\nlast_name=Ada\n[scores/classic]\nchampion=1 - Ada\n");
    GameWindow game(*this);
    game.press("shift+Tab Right Up Left");
    BOOST_TEST(game.holds(guess_box, "599"));
    game.press("Return");
    BOOST_TEST(game.enabled("599:"));
    BOOST_TEST(game.eventually([](const Window& shown) { return number_line_of(shown).focused; }));
    game.type("4");
    BOOST_TEST(game.focused(guess_box));
    game.guess("37");
    BOOST_TEST(game.shows("number 2 in the top ten, as Ada."));
    game.inspect("game-top-ten");
    game.press("F12");
    BOOST_TEST(game.holds("Name", "Ada"));
    game.guess("Bo");
    BOOST_TEST(game.shows("number 2 in the top ten, as Bo."));
}

BOOST_AUTO_TEST_CASE(a_friend_hides_a_number) {
    GameWindow game(*this);
    game.press("ctrl+shift+f");
    BOOST_TEST(game.focused("Hidden number"));
    game.guess("77");
    BOOST_TEST(game.shows("The hidden number must be a whole number from 1 to 20."));
    BOOST_TEST(game.lacks("77"));
    game.inspect("game-friend-form");
    game.guess("13");
    BOOST_TEST(game.shows("Your friend is thinking of a number, 1 to 20."));
    game.guess("10");
    BOOST_TEST(game.shows("4 attempts left"));
    game.inspect("game-friend");
    game.guess("13");
    BOOST_TEST(game.shows("You Guessed it in 2 attempts."));
    BOOST_TEST(game.figure_is("Best Score", "?"));
}

BOOST_AUTO_TEST_CASE(full_screen_makes_everything_larger_until_it_is_left) {
    save_round(*this);
    GameWindow game(*this);
    game.guess("500");
    BOOST_TEST_REQUIRE(game.enabled("Too High"));
    const Window at_first = game.window();
    const auto all_scaled = [&](double least, double most) {
        return game.eventually([&](const Window& shown) {
            return std::ranges::all_of(std::array{"Too High", "Your guess", "Submit Guess", "Exit"},
                                       [&](const char* name) {
                                           const double scale =
                                               1.0 * shown.control(name).bounds.height /
                                               at_first.control(name).bounds.height;
                                           return scale >= least && scale <= most;
                                       });
        });
    };
    game.press("F11");
    BOOST_TEST(all_scaled(1.3, 3));
    game.inspect("game-full-screen");
    const int screen = game.window().bounds.width;
    game.press("ctrl+e");
    BOOST_TEST(game.eventually([&](const Window& shown) {
        return shown.title == "Swap Roles" && shown.bounds.width == screen;
    }));
    game.inspect("game-swap-full-screen");
    game.press("Escape");
    BOOST_TEST(game.is_active(game_title));
    game.press("alt+7 alt+s 0 1");
    BOOST_TEST(game.holds(guess_box, "01"));
    game.inspect("game-bulls-full-screen");
    game.press("alt+5 F11 1 Return");
    BOOST_TEST(game.shows("8 attempts left"));
    game.press("9 9 9 Return");
    BOOST_TEST(all_scaled(0.95, 1.05));
}

BOOST_AUTO_TEST_SUITE_END()
