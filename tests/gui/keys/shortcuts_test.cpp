// Every shortcut in each state of each window. In a window's fullest state, each is pressed in
// every kind of control that can have the focus.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

namespace {

std::map<std::string, Effect> with(std::map<std::string, Effect> own,
                                   std::map<std::string, Effect> usual) {
    own.merge(usual);
    return own;
}

/// Presses the keys and types the text, then waits until the window shows the sign.
std::function<void(App&)> by(const std::string& text, const std::string& keys,
                             const std::string& sign) {
    return [=](App& app) {
        if (!text.empty()) {
            app.type(text);
        }
        if (!keys.empty()) {
            app.press(keys);
        }
        BOOST_TEST_REQUIRE(app.shows(sign));
    };
}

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

std::map<std::string, Effect> with_any_text() {
    return {{"Ctrl+O", opens("Open a Text File")}, {"Ctrl+K", opens("Words to Leave Alone")}};
}

std::map<std::string, Effect> with_any_password() {
    const Effect toggles_hide = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually([&](const Window& now) {
            return now.find("Hide")->checked != before.find("Hide")->checked;
        }));
    }};
    return {{"Ctrl+G", shows("Generated with")},
            {"Ctrl+Shift+P", shows("Generated with")},
            {"Ctrl+O", opens("Import Policy")},
            {"Ctrl+Shift+G", opens("Generator Options")},
            {"Ctrl+H", toggles_hide},
            {"Ctrl+Shift+S", shows("Policy in use: Standard")},
            {"Ctrl+Shift+N", shows("Policy in use: NIST")},
            {"Ctrl+N", shows("Policy in use: NIST")},
            {"Ctrl+E", opens("Policies")},
            {"Ctrl+R", opens("Site Rules")},
            {"Ctrl+B", opens("Breach File")}};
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
                        {"Ctrl+G", shows("You gave up.")},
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

BOOST_AUTO_TEST_CASE(with_no_text) {
    const Effect swaps = {[](App& app, const Window&) { BOOST_TEST(app.focused("Pig Latin")); }};
    ShortcutTrial{
        "translate",
        "",
        by("", "", "English"),
        with({{"Ctrl+T", shows("Please enter some text")}, {"Ctrl+R", swaps}}, with_any_text()),
        {"English"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_an_edit_since_the_translation) {
    ShortcutTrial{"translate",
                  "",
                  by("old", "Escape p i g Return s", "pigs"),
                  with({{"Ctrl+T", fills("Pig Latin", "igspay")},
                        {"Ctrl+L", fills("Pig Latin", "igspay")},
                        {"Ctrl+S", opens("Save Translation")},
                        {"Ctrl+Shift+T", opens("Save Text")},
                        {"Ctrl+P", opens("Print Preview")},
                        {"Ctrl+Shift+C", shows("Copied")},
                        {"Ctrl+R", fills("Pig Latin", "pigs")},
                        {"Ctrl+Z", fills("English", "")},
                        {"Esc", fills("English", "")}},
                       with_any_text()),
                  {"English", "Pig Latin", "Swap"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_other_readings) {
    const Effect goes_to_the_word = {
        [](App& app, const Window&) { BOOST_TEST(app.focused("English")); }};
    ShortcutTrial{"translate",
                  "",
                  by("was", "Return ctrl+r End", "Read as"),
                  with({{"F3", goes_to_the_word},
                        {"F4", fills("English", "was")},
                        {"Ctrl+S", opens("Save Translation")},
                        {"Ctrl+Shift+T", opens("Save Text")},
                        {"Ctrl+P", opens("Print Preview")},
                        {"Ctrl+Shift+C", shows("Copied")},
                        {"Ctrl+R", shows("as + way")},
                        {"Ctrl+Z", fills("English", "was")},
                        {"Esc", fills("Pig Latin", "")}},
                       with_any_text()),
                  {"Pig Latin"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_no_password) {
    ShortcutTrial{"password",
                  "",
                  by("", "", "Password"),
                  with({{"Ctrl+K", opens("Password Too Short")}}, with_any_password()),
                  {"Password"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_a_password) {
    ShortcutTrial{"password",
                  "",
                  by("Quartz-jumble-91", "", "Quartz-jumble-91"),
                  with({{"Ctrl+K", shows("Every criterion")}, {"Ctrl+Shift+C", shows("Copied")}},
                       with_any_password()),
                  {"Password", "Hide", "Policy in use"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_a_generated_password_and_a_policy_of_ones_own) {
    const Effect generates = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually([&](const Window& now) {
            return now.find("Password")->text != before.find("Password")->text;
        }));
    }};
    ShortcutTrial{"password",
                  "[password]\npolicy=Bank\n[password/policies/1]\nname=Bank\nrules=minlength: 6\n",
                  by("mine", "ctrl+g ctrl+n ctrl+n ctrl+n", "Policy in use: Bank"),
                  with({{"Ctrl+K", shows("Every criterion")},
                        {"Ctrl+G", generates},
                        {"Ctrl+Shift+P", generates},
                        {"Ctrl+Z", fills("Password", "mine")},
                        {"Ctrl+Shift+C", shows("Copied")},
                        {"Ctrl+N", shows("Policy in use: Standard")},
                        {"Ctrl+S", opens("Export Policy")}},
                       with_any_password()),
                  {"Length"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_no_export) {
    ShortcutTrial{
        "audit",
        "",
        by("", "", "How to export"),
        {{"Ctrl+O", opens("Open an Export")}, {"Ctrl+B", opens("Choose the Breach File")}},
        {"How to export"}}
        .run();
}

BOOST_AUTO_TEST_SUITE_END()
