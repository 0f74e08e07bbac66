#include "tests/gui/game/game_window.h"

#include <thread>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(classic, Profile)

void check_between_games(GameWindow& game) {
    BOOST_TEST(game.enabled("Start Game"));
    BOOST_TEST(game.disabled("Submit Guess"));
    BOOST_TEST(game.disabled(guess_box));
    BOOST_TEST(game.holds(guess_box, ""));
}

/// Wins without knowing the number, by reading each verdict off the screen.
BOOST_AUTO_TEST_CASE(a_game_is_played_from_start_to_exit_by_hot_keys) {
    GameWindow game(*this);
    check_between_games(game);
    BOOST_TEST(game.figure_is("Best Score", "?"));
    game.inspect("game-ready");
    game.press("alt+s");
    BOOST_TEST(game.focused(guess_box));
    BOOST_TEST(game.disabled("Start Game"));
    BOOST_TEST(game.enabled("Submit Guess"));
    BOOST_TEST(game.figure_is("Number of Guesses", "0"));
    game.inspect("game-started");

    int low = 0;
    int high = 999;
    for (int count = 1; game.window().title == game_title; ++count) {
        const int guess = (low + high) / 2;
        game.type(std::to_string(guess));
        game.press("alt+g");
        BOOST_REQUIRE(game.eventually([&](const Window& shown) {
            const std::vector<std::string> history = shown.items("Guesses so far");
            if (std::ssize(history) == count && history.back().ends_with("Too Low")) {
                low = guess + 1;
            } else if (std::ssize(history) == count && history.back().ends_with("Too High")) {
                high = guess - 1;
            }
            return shown.title == "New Champion" || guess < low || guess > high;
        }));
    }
    game.press("Escape");
    BOOST_TEST(game.figure_is("Champion", "Anonymous"));
    check_between_games(game);
    game.press("alt+x");
    BOOST_TEST(game.exits());
}

BOOST_AUTO_TEST_CASE(every_kind_of_miss_is_answered_and_ten_lose) {
    save_round(*this);
    GameWindow game(*this);
    const std::vector<std::pair<std::string, std::string>> turns = {
        {"", "Numbers Only"},
        {"2.5", "Integers Only. Retry."},
        {"abc", "Numbers Only"},
        {"-5", "Too Low"},
        {std::string(30, '9'), "Too High"},
        {" +007 ", "Too Low"},
        {"1,000", "Too High"},
        {"430", "Too Low"},
        {"440", "Too High"},
        {"435", "Too Low"}};
    int count = 0;
    for (const auto& turn : turns) {
        game.guess(turn.first);
        BOOST_TEST(game.figure_is("Number of Guesses", std::to_string(count)));
        BOOST_TEST(game.enabled(turn.second));
        BOOST_TEST(game.holds(guess_box, ""));
        BOOST_TEST(game.focused(guess_box));
        if (count == 1 || count == 9) {
            game.inspect(count == 1 ? "game-typo" : "game-zoomed");
        }
        ++count;
    }
    game.guess("436");
    BOOST_TEST(game.shows("The number was 437."));
    BOOST_TEST(game.shows("A sad crystal ball"));
    check_between_games(game);
    game.inspect("game-lost");
    game.press("Return");
    BOOST_TEST(game.focused(guess_box));
    BOOST_TEST(game.figure_is("Number of Guesses", "0"));
}

BOOST_AUTO_TEST_CASE(a_champion_is_named_and_is_back_at_the_next_start) {
    const std::string name = "Zoë & \"$HOME\" 😀";
    save_round(*this, "[game]\nlast_name=Ada\n");
    {
        GameWindow game(*this);
        game.guess("500");
        game.guess("437");
        BOOST_TEST(game.is_active("New Champion"));
        BOOST_TEST(game.eventually(
            [](const Window& shown) { return shown.control("Name").selected_text == "Ada"; }));
        BOOST_TEST(read_bytes(settings_file()).find(" Anonymous") != std::string::npos);
        game.inspect("game-name");
        game.type(std::string(45, 'W'));
        BOOST_TEST(game.holds("Name", std::string(40, 'W')));
        game.press("Home shift+End");
        game.paste(name);
        BOOST_TEST(game.holds("Name", name));
        game.press("Return");
        BOOST_TEST(game.figure_is("Champion", name));
        BOOST_TEST(game.figure_is("Number of Guesses", "0"));
        BOOST_TEST(game.shows("You Guessed it in 2 attempts."));
        BOOST_TEST(game.focused("Start Game"));
        game.inspect("game-won");
    }
    GameWindow game(*this);
    BOOST_TEST(game.figure_is("Best Score", "2"));
    BOOST_TEST(game.figure_is("Champion", name));
}

/// Long enough for the keyboard to repeat many times.
void hold_enter(App& app) {
    app.hold("Return");
    std::this_thread::sleep_for(std::chrono::milliseconds(1600));
    app.release("Return");
}

BOOST_AUTO_TEST_CASE(a_held_enter_runs_into_neither_the_name_dialog_nor_a_new_game) {
    save_round(*this);
    GameWindow game(*this);
    game.type("437");
    hold_enter(game);
    game.type("Bo");
    BOOST_TEST(game.holds("Name", "Bo"));
    hold_enter(game);
    game.press("ctrl+m");
    BOOST_TEST(game.shows("Sounds are off."));
    BOOST_TEST(game.shows("You Guessed it in 1 attempt."));
    check_between_games(game);
}

BOOST_AUTO_TEST_CASE(tab_follows_reading_order) {
    save_round(*this);
    GameWindow game(*this);
    game.guess("500");
    BOOST_TEST(game.shows("Too High"));
    for (const std::string next :
         {"Submit Guess", "Hint", "Guesses so far", "A Friend's Number…", "Exit", "Daily",
          "Number line. Still possible: 0 to 499 (500 numbers)", "Your guess"}) {
        // Game and Difficulty come before Daily, but GTK does not tell of a drop-down's focus.
        game.press(next == "Daily" ? "Tab Tab Tab" : "Tab");
        BOOST_TEST(game.focused(next));
    }
    game.press("alt+a");
    BOOST_TEST(game.focused("Guesses so far"));
    game.press("alt+y");
    BOOST_TEST(game.focused(guess_box));
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_reported_and_its_champion_kept) {
    write_bytes(settings_file(), "[scores/classic]\nchampion=4 - Ada\n\x01\xFF\n");
    GameWindow game(*this);
    BOOST_TEST(game.shows("parlor.ini.damaged-1"));
    game.inspect("damaged-settings");
    game.press("Return");
    BOOST_TEST(game.figure_is("Champion", "Ada"));
}

BOOST_AUTO_TEST_CASE(when_saving_fails_the_player_is_told_once_and_plays_on) {
    std::filesystem::create_directories(*this / "parlor/save.lock");
    GameWindow game(*this);
    game.press("alt+s");
    BOOST_TEST(game.shows("You can go on"));
    game.press("Return");
    BOOST_TEST(game.focused(guess_box));
    game.guess("-1");
    game.guess("-2");
    BOOST_TEST(game.figure_is("Number of Guesses", "2"));
    game.press("ctrl+q");
    BOOST_TEST(game.exits());
}

BOOST_AUTO_TEST_SUITE_END()
