// Which language Parlor speaks, and what follows it.

#include "tests/gui/game/game_window.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(choosing_a_language, Profile)

BOOST_AUTO_TEST_CASE(the_systems_language_is_followed_with_its_numbers_and_the_fixed_keys) {
    save_round(*this, {}, "hard 4370");
    App game(*this, {"game"}, {"LOCPATH=" CATALOGS, "LC_ALL=de_DE.UTF-8"});
    BOOST_TEST(game.shows("0 bis 9.999"));
    game.press("5 period 0 0 0 alt+g");
    BOOST_TEST(game.shows("0 bis 4.999"));
    game.press("ctrl+shift+x");
    BOOST_TEST(game.shows("Abbrechen"));
    game.press("Escape");
    BOOST_TEST(game.lacks("Abbrechen"));
    game.press("alt+x");
    BOOST_TEST(game.exits());
    BOOST_TEST(read_bytes(settings_file()).find("unhinted 5000") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(english_can_be_chosen_on_a_german_system) {
    save_round(*this, "[general]\nlanguage=en\n", "hard 4370");
    GameWindow game(*this, {"LOCPATH=" CATALOGS, "LC_ALL=de_DE.UTF-8"});
    BOOST_TEST(game.shows("0 to 9,999"));
}

BOOST_AUTO_TEST_CASE(the_choice_is_remembered_and_reaches_the_stock_buttons) {
    {
        App home(*this, {});
        home.press("alt+l n End Return");
        BOOST_TEST(home.shows("the next time that you start it"));
        BOOST_TEST(home.shows("язык"));
    }
    App app(*this, {"game"});
    BOOST_TEST(app.shows("от 0 до 999"));
    app.press("alt+3 alt+s 5 0 0 0 alt+g");
    BOOST_TEST(app.shows("5\u00A0000"));
    app.press("ctrl+t");
    BOOST_TEST(app.shows("Закрыть"));
}

BOOST_AUTO_TEST_SUITE_END()
