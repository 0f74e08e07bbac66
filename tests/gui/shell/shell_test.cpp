#include "tests/gui/driver/app.h"

#include <tuple>
#include <utility>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(shell, Profile)

const std::string game = "Guess the Number – Parlor";
const std::string translator = "Pig Latin – Parlor";
const std::string password = "Password Checker – Parlor";

BOOST_AUTO_TEST_CASE(the_driver_waits_for_a_control_that_is_yet_to_come) {
    App app(*this);
    BOOST_CHECK_THROW(std::ignore = app.window().control("English"), MissingControl);
    bool pressed = false;
    BOOST_TEST(app.eventually([&](const Window& window) {
        if (!std::exchange(pressed, true)) {
            app.press("ctrl+2");
        }
        return window.control("English").enabled;
    }));
}

BOOST_AUTO_TEST_CASE(home_offers_the_four_tools_in_reading_order) {
    App app(*this);
    BOOST_TEST(app.is_active("Parlor"));
    app.inspect("home");
    BOOST_TEST(app.focused("Guess the Number"));
    app.press("Tab");
    BOOST_TEST(app.focused("Pig Latin"));
    app.press("Tab");
    BOOST_TEST(app.focused("Password Checker"));
    app.press("Tab");
    BOOST_TEST(app.focused("Audit"));
    app.press("shift+Tab");
    BOOST_TEST(app.focused("Password Checker"));
    app.press("Return");
    BOOST_TEST(app.is_active(password));
    app.press("ctrl+0");
    BOOST_TEST(app.is_active("Parlor"));
    app.click("Pig Latin");
    BOOST_TEST(app.is_active(translator));
}

BOOST_AUTO_TEST_CASE(the_window_keys_work_from_a_dialog_that_asks_nothing) {
    App app(*this, {"game"});
    app.press("ctrl+e");
    BOOST_TEST(app.is_active("Swap Roles"));
    app.press("ctrl+2");
    BOOST_TEST(app.is_active(translator));
    app.press("F1");
    BOOST_TEST(app.is_active("How It Works"));
    app.press("ctrl+q");
    BOOST_TEST(app.exits());
}

BOOST_AUTO_TEST_CASE(a_tool_opens_directly_and_closing_the_last_window_quits) {
    for (const auto& [word, title] :
         {std::pair{"game", game}, {"translate", translator}, {"password", password}}) {
        App app(*this, {word});
        BOOST_TEST(app.is_active(title));
        BOOST_TEST(app.has_windows(1));
        app.press("ctrl+0");
        BOOST_TEST(app.is_active("Parlor"));
        app.press("ctrl+w");
        BOOST_TEST(app.is_active(title));
        app.press("ctrl+w");
        BOOST_TEST(app.exits());
    }
}

BOOST_AUTO_TEST_CASE(every_window_explains_itself_and_lists_its_keys) {
    for (const auto& [word, title] : {std::pair{"game", game},
                                      {"translate", translator},
                                      {"password", password},
                                      {"audit", "Audit – Parlor"},
                                      {"home", "Parlor"}}) {
        App app(*this, {word});
        app.press("F1");
        BOOST_TEST(app.is_active("How It Works"));
        BOOST_TEST(app.shows("3. "));
        app.inspect(std::string("help-") + word);
        app.press("End");
        BOOST_TEST(app.shows("Close every window"));
        BOOST_TEST(app.lacks("3. "));
        app.inspect(std::string("help-keys-") + word);
        app.press("Escape");
        BOOST_TEST(app.is_active(title));
        app.press("F2");
        BOOST_TEST(app.is_active("Keyboard Shortcuts"));
        BOOST_TEST(app.shows("Find a hidden number or code"));
        app.inspect(std::string("shortcuts-") + word);
        app.press("Escape");
        BOOST_TEST(app.is_active(title));
        app.shrink();
        app.inspect(std::string("smallest-") + word);
    }
}

/// Each window, at its smallest, in each look. GTK's own warnings tell of squeezed controls.
BOOST_AUTO_TEST_CASE(nothing_is_clipped_in_other_themes_scales_and_fonts, *linux_only) {
    for (const auto& [look, variable] : {std::pair{"dark", "GTK_THEME=Adwaita:dark"},
                                         {"contrast", "GTK_THEME=HighContrast"},
                                         {"large-font", "GDK_DPI_SCALE=1.5"},
                                         {"double", "GDK_SCALE=2"}}) {
        for (const char* word : {"home", "game", "translate", "password", "audit"}) {
            App app(*this, {word}, {variable});
            // Visiting a dialog also lets the new window settle its smallest size.
            app.press("F2");
            BOOST_TEST(app.is_active("Keyboard Shortcuts"));
            app.inspect(std::string(look) + "-shortcuts-" + word);
            app.press("Escape");
            BOOST_TEST(app.eventually(
                [](const Window& shown) { return shown.title.ends_with("Parlor"); }));
            app.shrink();
            app.inspect(std::string(look) + "-" + word);
            const std::vector<Control> controls = app.window().controls;
            const auto label = std::ranges::find(controls, Role::label, &Control::role);
            for (const Control& box : controls) {
                BOOST_TEST(
                    (box.role != Role::text_box || box.bounds.height > label->bounds.height));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(about_leads_to_the_third_party_notices) {
    App app(*this);
    app.press("alt+h a");
    BOOST_TEST(app.is_active("About Parlor"));
    BOOST_TEST(app.shows("MIT licence"));
    app.inspect("about");
    app.press("alt+t");
    BOOST_TEST(app.is_active("Third-Party Notices"));
    BOOST_TEST(app.shows("wxWidgets"));
}

/// Restarting twice shows that the size does not creep.
BOOST_AUTO_TEST_CASE(a_window_comes_back_as_it_was_left) {
    Bounds left;
    {
        App app(*this);
        BOOST_TEST(app.eventually([&](const Window& window) {
            // Again and again, since Wine undoes a move that comes as the window opens.
            run({"xdotool", "getactivewindow", "windowsize", "820", "410", "windowmove", "40",
                 "60"});
            left = window.bounds;
            return left.width >= 820 && left.x > 20 && left.x < 60;
        }));
        app.press("ctrl+q");
        BOOST_TEST(app.exits());
    }
    for (int restart = 0; restart < 2; ++restart) {
        App app(*this);
        BOOST_TEST(app.eventually([&](const Window& window) {
            const Bounds now = window.bounds;
            return now.x == left.x && now.y == left.y && now.width == left.width &&
                   now.height == left.height;
        }));
        app.press("ctrl+q");
        BOOST_TEST(app.exits());
    }
}

BOOST_AUTO_TEST_CASE(a_window_saved_on_a_monitor_that_is_gone_opens_on_screen) {
    write_bytes(settings_file(), "[window/home]\nx=5000\ny=-3000\nwidth=700\nheight=300\n");
    App app(*this);
    const Bounds bounds = app.window().bounds;
    BOOST_TEST(bounds.width >= 700);
    BOOST_TEST((bounds.x >= 0 && bounds.x + bounds.width <= 1280));
    BOOST_TEST((bounds.y >= 0 && bounds.y + bounds.height <= 900));
}

BOOST_AUTO_TEST_SUITE_END()
