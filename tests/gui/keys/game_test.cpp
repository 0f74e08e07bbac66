// Every shortcut of the home window and of a round, in each kind of control that can have the
// focus. The controllers' tests hold which commands each other state allows.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(at_home) {
    ShortcutTrial{"home", "", by("", "", "Choose a tool"), {}, {"Pig Latin"}}
        .run_with_every_shortcut();
}

BOOST_AUTO_TEST_CASE(during_a_round) {
    const Effect asks = opens("End This Round?");
    const Effect mutes = {[](App& app, const Window& before) {
        BOOST_TEST(app.shows("Sounds are off."));
        BOOST_TEST(app.window().items("Guesses so far") == before.items("Guesses so far"));
    }};
    const Effect fills_the_screen = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually(
            [&](const Window& now) { return now.bounds.width > before.bounds.width; }));
    }};
    ShortcutTrial{"game",
                  "[rounds]\nslot1=classic 437 ordinary 2026-03-14 unhinted\n",
                  by("100", "Return 9 0 0", "900"),
                  {{"Alt+G", shows("Too High")},
                   {"Ctrl+H", opens("Take a Hint?")},
                   {"Ctrl+Shift+X", asks},
                   {"Ctrl+D", asks},
                   {"Ctrl+Shift+F", asks},
                   {"Alt+6", shows("I may lie once.")},
                   {"Alt+7", shows("four different digits.")},
                   {"Alt+1", asks},
                   {"Alt+3", asks},
                   {"Alt+4", asks},
                   {"Ctrl+E", opens("Swap Roles")},
                   {"F11", fills_the_screen},
                   {"Ctrl+T", opens("Scores")},
                   {"Ctrl+M", mutes},
                   {"Alt+X", exits()}},
                  {"Your guess", "Submit Guess", "Guesses so far"}}
        .run_with_every_shortcut();
}

BOOST_AUTO_TEST_CASE(after_the_daily_round) {
    ShortcutTrial{"game",
                  "[rounds]\nslot1=classic 437 daily 2026-03-14 unhinted\n",
                  by("437", "Return", "You Guessed it"),
                  {{"Ctrl+R", opens("Review")},
                   {"Ctrl+Shift+C", shows("Copied")},
                   {"Alt+S", shows("Make a guess")},
                   {"Ctrl+D", shows("Make a guess")},
                   {"Ctrl+Shift+F", opens("A Friend's Number")},
                   {"Alt+6", shows("I may lie once.")},
                   {"Alt+7", shows("four different digits.")},
                   {"Alt+1", shows("0 to 99.")},
                   {"Alt+3", shows("0 to 9,999.")},
                   {"Alt+4", shows("0 to 999,999.")}},
                  {"Start Game"}}
        .run();
}

BOOST_AUTO_TEST_SUITE_END()
