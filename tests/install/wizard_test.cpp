// The installer's and the uninstaller's pages, by keyboard.
// The suite's program is Wine's start.exe, which can open either; its second argument is the
// installer.

#include "tests/install/wine_user.h"

using namespace parlor::test;

namespace {

void expect_page(App& app, const std::string& text, const std::string& picture) {
    BOOST_REQUIRE(app.shows(text));
    // App::inspect would also hold NSIS to Parlor's rule that every picture has a name.
    if (const char* folder = std::getenv("PARLOR_SCREENSHOTS")) {
        const std::string id = run({"xdotool", "sleep", "0.5", "getactivewindow"}).output;
        run({"import", "-silent", "-screen", "-frame", "-window", id.substr(0, id.find('\n')),
             std::string(folder) + "/setup-" + picture + ".png"});
    }
}

void turn_page(App& app, const std::string& text, const std::string& picture) {
    app.press("Return");
    expect_page(app, text, picture);
}

std::vector<std::string> start(const std::filesystem::path& program) {
    return {"/unix", program.string()};
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(wizard, WineUser)

/// One story, as each step needs what the one before left.
BOOST_AUTO_TEST_CASE(installs_then_waits_for_a_running_parlor_then_uninstalls) {
    const auto programs = folder("%LOCALAPPDATA%") / "Programs/Parlor";
    const auto desktop_shortcut = folder("%USERPROFILE%") / "Desktop/Parlor.lnk";

    App first(*this, start(suite_argument(1)));
    expect_page(first, "needs no administrator rights", "welcome");
    turn_page(first, "MIT License", "licence");
    turn_page(first, R"(AppData\Local\Programs\Parlor)", "folder");
    turn_page(first, "Choose Components", "options");
    first.press("Down space");
    turn_page(first, "Run Parlor now", "finish");
    BOOST_TEST(exists(programs / "parlor.exe"));
    BOOST_TEST(exists(desktop_shortcut));
    first.press("Return");
    BOOST_REQUIRE(first.is_active("Parlor"));

    App second(*this, start(suite_argument(1)));
    BOOST_REQUIRE(second.shows("Welcome"));
    turn_page(second, "MIT License", "licence");
    turn_page(second, "Choose Install Location", "folder");
    turn_page(second, "Choose Components", "options");
    turn_page(second, "Parlor is running", "running");
    first.kill();
    second.press("alt+r");
    BOOST_REQUIRE(second.shows("Run Parlor now"));
    second.press("alt+r Return");
    BOOST_REQUIRE(second.exits());

    write_bytes(settings / "parlor.ini", "the champion");
    App uninstaller(*this, start(programs / "uninstall.exe"));
    expect_page(uninstaller, "Choose what to remove", "uninstall");
    uninstaller.press("Down space");
    turn_page(uninstaller, "Uninstallation Complete", "uninstalled");
    uninstaller.press("Return");
    BOOST_TEST(uninstaller.exits());
    BOOST_TEST(!exists(programs));
    BOOST_TEST(!exists(desktop_shortcut));
    BOOST_TEST(!exists(settings));
}

BOOST_AUTO_TEST_SUITE_END()
