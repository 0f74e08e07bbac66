#include "tests/gui/game/game_window.h"

using namespace parlor::test;

namespace {

/// X11's numbers for keys, named after what an American keyboard has there.
const std::string place_of_1 = "10";
const std::string place_of_2 = "11";
const std::string place_of_0 = "19";
const std::string place_of_e = "26";
const std::string place_of_r = "27";
const std::string place_of_s = "39";
const std::string place_of_h = "43";
const std::string place_of_l = "46";
const std::string place_of_m = "58";

/// The first of the layouts is the one in use.
struct Layouts {
    explicit Layouts(const std::string& names) {
        // The server gives the test keyboard its own layout at its first key.
        keyboard().press({"shift"});
        BOOST_REQUIRE(run({"setxkbmap", names}).exit_code == 0);
    }
    ~Layouts() { run({"setxkbmap", "us"}); }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(layouts, Profile)

BOOST_AUTO_TEST_CASE(letter_keys_work_in_other_alphabets) {
    for (const char* names : {"ru", "ru,us", "gr"}) {
        // Unlike Windows, Wine gives Latin key codes only if it finds a Latin layout.
        if (under_wine() && !std::string_view(names).ends_with("us")) {
            continue;
        }
        BOOST_TEST_INFO_SCOPE(names);
        const Layouts layouts(names);
        const Profile profile;
        GameWindow game(profile);
        game.press("alt+" + place_of_s);
        BOOST_TEST(game.focused(guess_box));
        game.press("ctrl+" + place_of_m);
        BOOST_TEST(game.shows("Sounds are off."));
        game.press("ctrl+" + place_of_e);
        BOOST_TEST(game.shows("Is it 500?"));
        game.press(place_of_h);
        BOOST_TEST(game.shows("Is it 250?"));
        game.press(place_of_l);
        BOOST_TEST(game.shows("Is it 375?"));
        game.press(place_of_r);
        BOOST_TEST(game.shows("It is 375!"));
        if (!under_wine()) { // Windows matches an underlined letter by the character typed.
            game.press("alt+" + place_of_s);
            BOOST_TEST(game.shows("Is it 500?"));
        }
    }
}

/// Its digits need Shift.
BOOST_AUTO_TEST_CASE(digit_shortcuts_work_on_a_french_keyboard) {
    const Layouts layouts("fr");
    GameWindow game(*this);
    game.press("alt+" + place_of_1);
    BOOST_TEST(game.shows("0 to 99."));
    game.press("ctrl+" + place_of_2);
    BOOST_TEST(game.is_active("Pig Latin – Parlor"));
    game.press(place_of_2 + " shift+" + place_of_2);
    BOOST_TEST(game.holds("English", "é2"));
    game.press("F1");
    BOOST_TEST(game.is_active("How It Works"));
    game.press("ctrl+" + place_of_0);
    BOOST_TEST(game.is_active("Parlor"));
}

BOOST_AUTO_TEST_CASE(ctrl_m_is_not_enter) {
    App app(*this, {"translate"});
    app.type("pig");
    app.press("ctrl+k");
    BOOST_TEST(app.is_active("Words to Leave Alone"));
    app.press("a ctrl+m b");
    BOOST_TEST(app.holds("Words", "ab"));
}

BOOST_AUTO_TEST_SUITE_END()
