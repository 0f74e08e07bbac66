// Every shortcut in each state of the game and the home window. In the fullest state, each is
// pressed in every kind of control that can have the focus.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

namespace {

std::map<std::string, Effect> in_any_round() {
    const Effect mutes = {[](App& app, const Window& before) {
        BOOST_TEST(app.shows("Sounds are off."));
        BOOST_TEST(app.window().items("Guesses so far") == before.items("Guesses so far"));
    }};
    const Effect fills_the_screen = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually(
            [&](const Window& now) { return now.bounds.width > before.bounds.width; }));
    }};
    return {{"Ctrl+E", opens("Swap Roles")},
            {"F11", fills_the_screen},
            {"Ctrl+T", opens("Scores")},
            {"Ctrl+M", mutes},
            {"Alt+X", exits()}};
}

std::map<std::string, Effect> between_rounds() {
    return with({{"Alt+S", shows("Make a guess")},
                 {"Ctrl+D", shows("Make a guess")},
                 {"Ctrl+Shift+F", opens("A Friend's Number")},
                 {"Alt+6", shows("I may lie once.")},
                 {"Alt+7", shows("four different digits.")},
                 {"Alt+1", shows("0 to 99.")},
                 {"Alt+3", shows("0 to 9,999.")},
                 {"Alt+4", shows("0 to 999,999.")}},
                in_any_round());
}

} // namespace

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(at_home) {
    ShortcutTrial{"home", "", by("", "", "Choose a tool"), {}, {"Pig Latin"}}.run();
}

BOOST_AUTO_TEST_CASE(before_a_round) {
    ShortcutTrial{"game", "", by("", "", "Ready?"), between_rounds(), {"Start Game"}}.run();
}

BOOST_AUTO_TEST_CASE(during_a_round) {
    const Effect asks = opens("End This Round?");
    ShortcutTrial{"game",
                  "[rounds]\nslot1=classic 437 ordinary 2026-03-14 unhinted\n",
                  by("100", "Return 9 0 0", "900"),
                  with({{"Alt+G", shows("Too High")},
                        {"Ctrl+H", shows("Try 550")},
                        {"Ctrl+G", asks},
                        {"Ctrl+D", asks},
                        {"Ctrl+Shift+F", asks},
                        {"Alt+6", asks},
                        {"Alt+7", asks},
                        {"Alt+1", asks},
                        {"Alt+3", asks},
                        {"Alt+4", asks}},
                       in_any_round()),
                  {"Your guess", "Submit Guess", "Guesses so far"}}
        .run();
}

BOOST_AUTO_TEST_CASE(after_the_daily_round) {
    ShortcutTrial{
        "game",
        "[rounds]\nslot1=classic 437 daily 2026-03-14 unhinted\n",
        by("437", "Return", "You Guessed it"),
        with({{"Ctrl+R", opens("Review")}, {"Ctrl+Shift+C", shows("Copied")}}, between_rounds()),
        {"Start Game"}}
        .run();
}

BOOST_AUTO_TEST_SUITE_END()
