#include "tests/gui/game/game_window.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(extras, Profile)

const std::string some_scores = "[scores/classic]\nchampion=5 2026-03-01 Ada\n"
                                "place02=7 2026-03-02 R&D\nplace03=7 2026-03-09 Ada\nplayed=20\n"
                                "streak=2\nbest_streak=6\nwins=0 0 0 0 1 0 2 4 7 3\n";

BOOST_AUTO_TEST_CASE(the_search_is_shown_then_reviewed) {
    save_round(*this, some_scores);
    GameWindow game(*this);
    for (const char* guess : {"500", "250", "700", "375"}) {
        game.guess(guess);
    }
    BOOST_TEST(game.shows("Number line. Still possible: 376 to 499 (124 numbers)"));
    BOOST_TEST(game.shows("6 attempts left"));
    game.inspect("game");
    game.take_hint();
    BOOST_TEST(game.holds(guess_box, "438"));
    game.inspect("game-hint");
    game.press("Return");
    game.give_up();
    BOOST_TEST(game.shows("The number was 437."));
    game.press("ctrl+r");
    BOOST_TEST(game.is_active("Review"));
    BOOST_TEST(game.shows("You made the best guess in 4 of 5 attempts."));
    BOOST_TEST(game.shows("It was already ruled out"));
    game.inspect("game-review");
    game.press("Escape");
    BOOST_TEST(game.is_active(game_title));
}

BOOST_AUTO_TEST_CASE(changing_difficulty_mid_round_asks_first) {
    GameWindow game(*this);
    game.press("alt+4");
    BOOST_TEST(game.shows("0 to 999,999."));
    game.press("alt+s");
    BOOST_TEST(game.focused(guess_box));
    game.guess("-1");
    game.press("alt+2");
    BOOST_TEST(game.is_active("End This Round?"));
    game.inspect("game-confirm");
    game.press("Escape");
    BOOST_TEST(game.shows("I'm thinking of a number, 0 to 999,999."));
    game.inspect("game-expert");
    game.press("alt+2");
    BOOST_TEST(game.is_active("End This Round?"));
    game.click("Change Difficulty");
    BOOST_TEST(game.shows("0 to 999."));
    BOOST_TEST(game.enabled("Start Game"));
}

BOOST_AUTO_TEST_CASE(the_option_for_free_typos_is_in_the_play_menu) {
    save_round(*this);
    GameWindow game(*this);
    game.press("alt+p f");
    BOOST_TEST(game.shows("Typos, repeats and guesses out of range are free."));
    game.guess("oops");
    BOOST_TEST(game.shows("That cost no attempt."));
    BOOST_TEST(game.figure_is("Number of Guesses", "0"));
}

BOOST_AUTO_TEST_CASE(scores_can_be_read_renamed_and_reset) {
    write_bytes(settings_file(), some_scores);
    GameWindow game(*this);
    game.press("ctrl+t");
    BOOST_TEST(game.figure_is("Win rate", "85%"));
    BOOST_TEST(game.shows("Chart: 1 win in 5 attempts, 2 wins in 7 attempts"));
    BOOST_TEST(game.shows("R&D"));
    game.inspect("game-scores");
    game.press("alt+t Tab");
    BOOST_TEST(game.focused("Rename…"));
    game.press("alt+t Down alt+n");
    BOOST_TEST(game.holds("Name", "R&D"));
    game.press("Escape");
    BOOST_TEST(game.is_active("Scores"));
    game.press("alt+t Up alt+n");
    BOOST_TEST(game.holds("Name", "Ada"));
    game.guess(std::string(40, 'W'));
    BOOST_TEST(game.is_active("Scores"));
    game.inspect("game-scores-long-name");
    game.press("Escape");
    BOOST_TEST(game.figure_is("Champion", std::string(40, 'W')));
    game.inspect("game-long-name");

    game.press("ctrl+t");
    BOOST_TEST(game.is_active("Scores"));
    game.press("alt+r");
    BOOST_TEST(game.focused("Cancel"));
    BOOST_TEST(game.is_active("Reset Scores?"));
    game.click("Reset");
    BOOST_TEST(game.figure_is("Games played", "0"));
    game.press("Down");
    BOOST_TEST(game.holds("Difficulty", "Hard"));
    game.inspect("game-scores-empty");
    game.press("Escape");
    BOOST_TEST(game.figure_is("Best Score", "?"));
}

/// Under Wine this shows that Windows has the same number as Linux, where the test runs.
BOOST_AUTO_TEST_CASE(the_daily_number_is_played_from_home_and_shared_after_a_restart) {
    const std::string today = parlor::date_text(parlor::game::real_world().today());
    {
        App app(*this);
        app.click("Daily Classic\nNot played today");
        BOOST_TEST(app.shows("Daily number for " + today));
        BOOST_TEST(app.focused(guess_box));
        app.press("minus 1 Return");
        app.type(todays_number());
        app.press("Return");
        BOOST_TEST(app.shows("You Guessed it in 2 attempts."));
        app.press("ctrl+0");
        BOOST_TEST(app.shows("Daily Classic\n✓ Won today. Streak: 1 day"));
        app.inspect("home-daily");
    }
    GameWindow game(*this);
    game.press("ctrl+d");
    BOOST_TEST(game.shows("-1  ▲ Too Low – Wasted"));
    BOOST_TEST(game.figure_is("Today", "Won in 2"));
    BOOST_TEST(game.figure_is("Streak", "1 day"));
    game.click("Share");
    BOOST_TEST(game.clipboard_holds("Parlor daily number " + today + ": 2/10\n🟥🟩"));
    game.inspect("game-daily");
    game.click("Replay");
    BOOST_TEST(game.shows("just for practice"));
}

BOOST_AUTO_TEST_CASE(with_roles_swapped_a_slip_can_be_taken_back) {
    GameWindow game(*this);
    game.press("ctrl+e");
    BOOST_TEST(game.shows("Is it 500?"));
    game.press("h l");
    BOOST_TEST(game.shows("Is it 375?"));
    game.inspect("game-swap");
    game.press("l l l l l l l");
    BOOST_TEST(game.shows("You said that 500 is too high and that 499 is too low"));
    BOOST_TEST(game.focused("Your answers"));
    game.inspect("game-swap-conflict");
    game.press("Home alt+b");
    BOOST_TEST(game.shows("Is it 750?"));
    game.click("Correct");
    BOOST_TEST(game.shows("It is 750!"));
    game.inspect("game-swap-found");
    game.press("Return");
    BOOST_TEST(game.shows("Is it 500?"));
    game.press("r");
    BOOST_TEST(game.shows("It is 500!"));
    game.press("Escape");
    BOOST_TEST(game.is_active(game_title));
}

BOOST_AUTO_TEST_CASE(a_round_survives_a_crash_and_only_one_copy_resumes_it) {
    {
        GameWindow crashing(*this);
        crashing.press("Return");
        crashing.guess("-7");
        BOOST_TEST(crashing.shows("Too Low"));
        crashing.kill();
    }
    GameWindow first(*this);
    BOOST_TEST(first.shows("-7  ▲ Too Low"));
    BOOST_TEST(first.focused(guess_box));
    first.inspect("game-resumed");
    GameWindow second(*this);
    BOOST_TEST(second.enabled("Start Game"));
    BOOST_TEST(second.lacks("Too Low"));
}

BOOST_AUTO_TEST_SUITE_END()
