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
    BOOST_TEST(app.shows("Fair: "));
    app.inspect("password-fair");
    app.type("4m#vT7!");
    BOOST_TEST(app.shows("Strong: "));
}

/// The kind and its length are there at the next start.
BOOST_AUTO_TEST_CASE(each_kind_is_generated_and_undone) {
    {
        PasswordWindow app(*this);
        app.type("mine");
        app.press("alt+k Down");
        app.fill("alt+t", "20");
        app.press("ctrl+g");
        BOOST_TEST(app.shows("Number: met"));
        BOOST_TEST(std::ranges::count(app.password(), '-') == 19);
        app.inspect("password-passphrase");
        app.fill("alt+t", "100");
        app.press("ctrl+g");
        BOOST_TEST(app.eventually(
            [](const Window& now) { return now.control("Password").text.size() > 500; }));
        app.shrink();
        app.inspect("password-longest");
        app.press("alt+p ctrl+z ctrl+z");
        BOOST_TEST(app.holds("Password", "mine"));
        app.press("alt+k Down");
        app.fill("alt+t", "4");
        app.press("ctrl+q");
        BOOST_TEST(app.exits());
    }
    PasswordWindow app(*this);
    BOOST_TEST(app.holds("Kind", "PIN"));
    app.press("ctrl+g");
    BOOST_TEST(app.shows("Fair for a PIN"));
    BOOST_TEST(app.lists(4));
    app.inspect("password-pin");
}

BOOST_AUTO_TEST_CASE(one_key_takes_a_kind_that_meets_the_policy) {
    PasswordWindow app(*this);
    app.press("alt+k Down Down Down ctrl+g");
    BOOST_TEST(app.shows("Easy to Read cannot meet this policy"));
    BOOST_TEST(app.shows("Capital letter: not met"));
    app.inspect("password-easy");
    app.press("ctrl+shift+p");
    BOOST_TEST(app.shows("Capital letter: met"));
    BOOST_TEST(app.holds("Kind", "Password"));
    BOOST_TEST(app.lacks("cannot meet"));
}

/// From the policy's row to the length's, which move when the offer comes and when it goes.
Pixels pixels_of_options(App& app) {
    const Window window = app.window();
    const Bounds first = window.control("Policy in use").bounds;
    const Bounds last = window.control("Length").bounds;
    return pixels_in(
        {first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y}, "gray");
}

BOOST_AUTO_TEST_CASE(the_offer_leaves_no_traces) {
    PasswordWindow app(*this);
    Pixels before;
    BOOST_TEST(app.wait_for([&] { // until it has been drawn
        const Pixels now = pixels_of_options(app);
        return std::exchange(before, now) == now &&
               std::ranges::any_of(now, [](unsigned char pixel) { return pixel < 128; });
    }));
    app.press("alt+k Down Down Down ctrl+g");
    BOOST_TEST(app.shows("cannot meet"));
    app.press("ctrl+shift+p alt+p");
    BOOST_TEST(app.lacks("cannot meet"));
    BOOST_TEST(app.wait_for([&] { return pixels_of_options(app) == before; }));
}

BOOST_AUTO_TEST_SUITE_END()
