#include "tests/gui/driver/listener.h"
#include "tests/gui/game/game_window.h"
#include "tests/gui/password/password_window.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(speech, Profile)

BOOST_AUTO_TEST_CASE(the_game_speaks_each_verdict_and_the_number) {
    save_round(*this);
    Listener listener;
    GameWindow game(*this);
    for (const auto& [guess, verdict] :
         {std::pair{"500", "Too High"}, {"100", "Too Low"}, {"100", "Too Low"}}) {
        game.guess(guess);
        BOOST_TEST(listener.hears(game, verdict));
        BOOST_TEST(game.focused(guess_box));
    }
    BOOST_TEST(listener.hears(game, "7 attempts left"));
    game.give_up();
    BOOST_TEST(listener.hears(game, "The number was 437."));
    game.press("ctrl+m");
    BOOST_TEST(listener.hears(game, "Sounds are off."));
    BOOST_TEST(listener.times_said(game, "Too High") == 1U);
    BOOST_TEST(listener.times_said(game, "Too Low") == 2U);
    BOOST_TEST(listener.times_said(game, "The number was 437.") == 1U);
}

BOOST_AUTO_TEST_CASE(a_win_is_spoken_while_the_champion_is_asked_for_a_name) {
    save_round(*this);
    Listener listener;
    GameWindow game(*this);
    game.guess("437");
    BOOST_TEST(listener.hears(game, "You Guessed it in 1 attempt."));
    BOOST_TEST(game.is_active("New Champion"));
}

BOOST_AUTO_TEST_CASE(one_lie_speaks_both_possibilities_the_pick_and_the_lie) {
    save_other_round(*this, "lie 0 999 1 - classic 437 ordinary");
    Listener listener;
    GameWindow game(*this);
    game.guess("500");
    BOOST_TEST(listener.hears(game, "500: Too Low"));
    BOOST_TEST(listener.hears(game, "If one was not: 0 to 499."));
    game.type("760");
    game.press("shift+Tab");
    BOOST_TEST(listener.hears_focus_on(game, "Number line."));
    game.press("Right");
    BOOST_TEST(listener.hears(game, "761"));
    game.give_up();
    BOOST_TEST(listener.hears(game, "The lie was answer 1: 500 was not too low."));
    game.press("ctrl+r");
    BOOST_TEST(listener.hears(game, "You made the best guess in 1 of 1 attempt."));
    BOOST_TEST(listener.hears(game, "999 left"));
}

BOOST_AUTO_TEST_CASE(bulls_and_cows_speaks_the_answer_and_the_codes_that_remain) {
    save_other_round(*this, "bulls 0 9999 0 - classic 481 ordinary");
    Listener listener;
    GameWindow game(*this);
    game.guess("0149");
    BOOST_TEST(listener.hears(game, "0149: 1 bull, 2 cows"));
    BOOST_TEST(listener.hears(game, "216 codes remain"));
    game.guess("12");
    BOOST_TEST(listener.hears(game, "A code has exactly four digits"));
    game.press("shift+Tab");
    BOOST_TEST(listener.hears_focus_on(game, "Digits. Type one"));
    BOOST_TEST(listener.times_said(game, "1 bull, 2 cows") == 1U);
    game.press("7");
    BOOST_TEST(listener.hears(game, "7 is crossed off"));
    game.press("Return End BackSpace BackSpace");
    game.guess("2356");
    BOOST_TEST(listener.hears(game, "2356: 0 bulls, 0 cows"));
    game.press("Tab Tab Tab");
    BOOST_TEST(listener.hears_focus_on(game, "Board."));
    game.press("Down");
    BOOST_TEST(listener.hears(game, "Guess 1: 0 1 4 9. 1 bull, 2 cows"));
    game.press("Down");
    BOOST_TEST(listener.hears(game, "Guess 2: 2 3 5 6. 0 bulls, 0 cows"));
}

BOOST_AUTO_TEST_CASE(swap_roles_speaks_each_question) {
    Listener listener;
    GameWindow game(*this);
    for (const auto& [key, question] : {std::pair{"ctrl+e", "Is it 500?"},
                                        {"h", "Is it 250?"},
                                        {"l", "Is it 375?"},
                                        {"r", "It is 375!"}}) {
        game.press(key);
        BOOST_TEST(listener.hears(game, question));
    }
    for (const char* question : {"Is it 500?", "Is it 250?", "Is it 375?"}) {
        BOOST_TEST(listener.times_said(game, question) == 1U, question);
    }
}

BOOST_AUTO_TEST_CASE(the_translator_says_which_dialect_it_read) {
    Listener listener;
    App app(*this, {"translate"});
    app.press("ctrl+r");
    BOOST_TEST(app.focused("Pig Latin"));
    app.type("amyay atyay");
    app.press("Return");
    BOOST_TEST(listener.hears(app, "start with a vowel add"));
}

BOOST_AUTO_TEST_CASE(the_translator_speaks_the_translation_or_its_beginning) {
    Listener listener;
    App app(*this, {"translate"});
    app.type("pig pen");
    app.press("Return");
    BOOST_TEST(listener.hears(app, "igpay enpay"));
    BOOST_TEST(app.focused("English"));
    app.press("ctrl+shift+c");
    BOOST_TEST(listener.hears(app, "Copied"));

    std::string long_text = "First";
    for (int word = 0; word < 400; ++word) {
        long_text += " word";
    }
    app.press("ctrl+a");
    app.paste(long_text + " last");
    BOOST_TEST(app.holds("English", long_text + " last"));
    app.press("Return");
    BOOST_TEST(listener.hears(app, "Irstfay ordway"));
    app.press("Escape");
    BOOST_TEST(listener.hears(app, "Cleared"));
    BOOST_TEST(listener.times_said(app, "igpay enpay") == 1U);
    BOOST_TEST(listener.times_said(app, "Copied") == 1U);
    BOOST_TEST(listener.times_said(app, "astlay") == 0U);
    BOOST_TEST(listener.times_said(app, "percent") == 0U);
}

/// A second check is an answer too, though nothing on screen changes.
BOOST_AUTO_TEST_CASE(the_checker_speaks_each_outcome_and_never_the_password) {
    Listener listener;
    PasswordWindow app(*this);
    app.press("ctrl+h");
    app.type("Quartz-jumble-91");
    for (int check = 0; check < 2; ++check) {
        app.press("Return");
        BOOST_TEST(listener.hears(app, "Every criterion"));
        BOOST_TEST(app.focused("Password"));
    }
    app.press("ctrl+shift+c");
    BOOST_TEST(listener.hears(app, "Copied"));
    BOOST_TEST(listener.times_said(app, "Every criterion") == 2U);
    BOOST_TEST(listener.times_said(app, "Quartz") == 0U);
    BOOST_TEST(listener.times_said(app, "percent") == 0U);
}

BOOST_AUTO_TEST_CASE(the_checker_speaks_the_verdict_as_it_changes_and_then_why) {
    Listener listener;
    PasswordWindow app(*this);
    app.type("Password1234!");
    BOOST_TEST(listener.hears(app, "Change it"));
    app.press("Return");
    BOOST_TEST(listener.hears(app, "guessed at once"));
    BOOST_TEST(listener.hears(app, "a common password"));
    app.press("ctrl+g");
    BOOST_TEST(listener.hears(app, "takes centuries to guess"));
    app.press("ctrl+z");
    BOOST_TEST(listener.hears(app, "Generate is undone"));
}

BOOST_AUTO_TEST_SUITE_END()
