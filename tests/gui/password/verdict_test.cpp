#include "tests/gui/password/password_window.h"

#include <utility>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(verdict, Profile)

/// How much more red than green there is in the margin of the verdict's card.
int redness(App& app) {
    const std::vector<Control> controls = app.window().controls;
    const auto found = std::ranges::find_if(
        controls, [](const Control& one) { return one.name.find("guess") != std::string::npos; });
    BOOST_REQUIRE(found != controls.end());
    const Bounds card = found->bounds;
    const Pixels pixel = pixels_in({card.x + 5, card.y + card.height / 2, 1, 1}, "rgb");
    return pixel.at(0) - pixel.at(1);
}

BOOST_AUTO_TEST_CASE(its_colour_follows_a_paste) {
    PasswordWindow app(*this);
    app.put_on_clipboard("password");
    for (int round = 0; round < 3; ++round) {
        app.press("ctrl+g");
        BOOST_TEST_REQUIRE(app.shows("Strong: takes centuries to guess"));
        BOOST_TEST(app.wait_for([&] { return redness(app) < -3; }));
        app.press("ctrl+a ctrl+v");
        BOOST_TEST_REQUIRE(app.shows("Change it: guessed at once"));
        BOOST_TEST(app.wait_for([&] { return redness(app) > 3; }));
    }
}

BOOST_AUTO_TEST_CASE(it_follows_the_typing_and_shows_the_pieces) {
    PasswordWindow app(*this);
    app.type("Bella2015!");
    BOOST_TEST(app.shows("Change it: guessed at once"));
    BOOST_TEST(app.shows("2015 (a year)"));
    app.inspect("password-pieces");
    app.press("ctrl+h");
    BOOST_TEST(app.shows("•••• (a year)"));
    BOOST_TEST(app.lacks("Bella"));
    app.press_while_busy("ctrl+h alt+p End shift+Home BackSpace");
    app.type("kq2Lz9");
    BOOST_TEST(app.shows("Weak: "));
    app.inspect("password-weak");
    app.type("xW");
    BOOST_TEST(app.shows("Make it longer: it is Fair, but breaks 2 rules of the policy"));
    app.inspect("password-fair");
    app.type("4m#vT7!");
    BOOST_TEST(app.shows("Strong: "));
}

/// From the More button, from the menu and by its key. Nothing moves meanwhile.
BOOST_AUTO_TEST_CASE(each_kind_is_generated_in_one_step_and_undone) {
    PasswordWindow app(*this);
    app.type("mine");
    BOOST_TEST(app.shows("Change it"));
    const Bounds before = app.window().control("More…").bounds;
    app.press("alt+r");
    // GTK shows the button pressed for a moment, and its menu then takes the focus from the window.
    BOOST_REQUIRE(under_wine() || app.wait_for([&] { return app.window().title != checker; }));
    app.press("r");
    BOOST_TEST(app.shows("Number: met"));
    BOOST_TEST(std::ranges::count(app.password(), '-') == 5);
    app.inspect("password-passphrase");
    app.press("alt+n i");
    BOOST_TEST(app.shows("Strong for a PIN"));
    BOOST_TEST(app.lists(6));
    app.inspect("password-pin");
    app.press("ctrl+shift+w");
    BOOST_TEST(app.shows("A Wi-Fi key is not held to the policy"));
    BOOST_TEST(app.lacks("not met"));
    app.inspect("password-wifi-key");
    BOOST_TEST(app.window().control("More…").bounds.y == before.y);
    app.press("alt+p ctrl+z ctrl+z ctrl+z");
    BOOST_TEST(app.holds("Password", "mine"));
}

BOOST_AUTO_TEST_CASE(typed_digits_are_also_judged_as_a_pin) {
    PasswordWindow app(*this);
    app.type("7391");
    BOOST_TEST(app.shows("On a card or a phone it is Fair"));
    app.shrink();
    app.inspect("password-digits");
}

BOOST_AUTO_TEST_CASE(the_longest_passphrase_fits_the_smallest_window) {
    write_bytes(settings_file(), "[password/generator]\nwords=100\n");
    PasswordWindow app(*this);
    app.press("ctrl+shift+p");
    BOOST_TEST(app.eventually(
        [](const Window& now) { return now.control("Password").text.size() > 500; }));
    app.shrink();
    app.inspect("password-longest");
}

BOOST_AUTO_TEST_SUITE_END()
