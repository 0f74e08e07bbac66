// A user's whole time with the installed Windows program. The second argument is the installer.

#include "tests/gui/game/game_window.h"
#include "tests/install/wine_user.h"

#include <thread>

using namespace parlor::test;

namespace {

void use_each_tool(const Profile& user) {
    save_round(user);
    GameWindow app(user);
    app.type("500");
    app.press("alt+g");
    BOOST_TEST(app.shows("Too High"));
    app.guess("437");
    BOOST_REQUIRE(app.is_active("New Champion"));
    app.paste("Zoë");
    app.press("Return");
    BOOST_TEST(app.figure_is("Champion", "Zoë"));

    app.press("ctrl+2");
    BOOST_REQUIRE(app.is_active("Pig Latin – Parlor"));
    app.type("Hello");
    app.press("shift+Return");
    app.type("world");
    app.press("Return");
    BOOST_TEST(app.holds("Pig Latin", "Ellohay\norldway"));
    app.press("Escape");
    BOOST_TEST(app.holds("English", ""));

    app.press("ctrl+3");
    BOOST_REQUIRE(app.is_active("Password Checker – Parlor"));
    app.type("Parlor-2-Windows");
    app.press("Return");
    BOOST_TEST(app.shows("Position 0 is P with ASCII Value 80"));
    app.press("ctrl+q");
    BOOST_REQUIRE(app.exits());
}

void find_the_champion(const Profile& user) {
    GameWindow game(user);
    BOOST_TEST(game.figure_is("Champion", "Zoë"));
    BOOST_TEST(game.figure_is("Best Score", "2"));
    game.press("alt+x");
    BOOST_REQUIRE(game.exits());
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(journey, WineUser)

BOOST_AUTO_TEST_CASE(the_champion_outlasts_a_restart_a_reinstall_and_an_uninstall) {
    const std::filesystem::path programs = std::filesystem::path(suite_argument(0)).parent_path();
    use_each_tool(*this);
    find_the_champion(*this);

    BOOST_REQUIRE(run({"wine", suite_argument(1), "/S"}).exit_code == 0);
    find_the_champion(*this);

    // The uninstaller returns at once, and leaves the work to a copy of itself.
    run({"wine", (programs / "uninstall.exe").string(), "/S"});
    for (int tries = 0; tries < 600 && exists(programs); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    BOOST_TEST(!exists(programs));
    BOOST_TEST(read_bytes(settings / "parlor.ini").find("Zoë") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
