#include "tests/gui/driver/app.h"

using namespace parlor::test;

namespace {

struct EditorWindow {
    Profile profile;
    App app{profile, {"translate"}};
};

/// How far the text reaches into the named box, in pixels.
int reach_of_text(App& app, const std::string& name) {
    const Bounds box = app.window().control(name).bounds;
    const int width = box.width - 50; // short of the scroll bar
    const Pixels pixels = pixels_in({box.x + 4, box.y + 4, width, 20}, "gray");
    int reach = 0;
    for (int index = 0; const unsigned char lightness : pixels) {
        reach = std::max(reach, lightness < 128 ? index % width : 0);
        ++index;
    }
    return reach;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(editor, EditorWindow)

/// What is typed after an undo shows where the caret was put.
BOOST_AUTO_TEST_CASE(undo_and_redo_step_through_typing_and_clearing) {
    app.type("big pig pen");
    app.press("Left Left Left Left BackSpace BackSpace Escape");
    BOOST_TEST(app.holds("English", ""));
    app.press("ctrl+z");
    BOOST_TEST(app.holds("English", "big p pen"));
    app.press("ctrl+z");
    BOOST_TEST(app.holds("English", "big pig pen"));
    app.type("s");
    BOOST_TEST(app.holds("English", "big pigs pen"));
    app.press("ctrl+a");
    app.type("sow");
    BOOST_TEST(app.holds("English", "sow"));
    app.press("ctrl+z ctrl+z");
    BOOST_TEST(app.holds("English", "big pig pen"));
    app.press("ctrl+y");
    BOOST_TEST(app.holds("English", "big pigs pen"));
    app.press("ctrl+shift+z");
    BOOST_TEST(app.holds("English", "sow"));
}

BOOST_AUTO_TEST_CASE(the_edit_menu_cuts_and_pastes) {
    app.type("pig");
    app.press("alt+e a");
    BOOST_TEST(app.eventually(
        [](const Window& window) { return window.control("English").selected_text == "pig"; }));
    app.press("alt+e u");
    BOOST_TEST(app.holds("English", ""));
    app.press("alt+e p");
    BOOST_TEST(app.holds("English", "pig"));
}

/// A refusal leaves the other window open too.
BOOST_AUTO_TEST_CASE(quitting_from_any_window_asks_before_losing_text) {
    const std::string text(81, 'a');
    app.paste(text);
    BOOST_TEST(app.holds("English", text));
    app.press("ctrl+w");
    BOOST_REQUIRE(app.is_active("Text Not Saved"));
    app.press("Escape");
    BOOST_REQUIRE(app.is_active("Pig Latin – Parlor"));
    app.press("ctrl+0");
    BOOST_REQUIRE(app.is_active("Parlor"));
    app.press("ctrl+q");
    BOOST_REQUIRE(app.is_active("Text Not Saved"));
    app.press("Return");
    BOOST_TEST(app.has_windows(2));
    app.press("ctrl+2");
    BOOST_REQUIRE(app.is_active("Pig Latin – Parlor"));
    app.press("ctrl+a ctrl+c ctrl+q");
    BOOST_TEST(app.exits());
}

BOOST_AUTO_TEST_CASE(an_old_translation_says_so_and_is_not_copied) {
    BOOST_TEST(app.shows("becomes “Eethray ittlelay igspay ateway applesway”"));
    BOOST_TEST(app.shows("to translate into English"));
    app.type("big");
    app.press("Return");
    app.type(" strong");
    BOOST_TEST(app.shows("Out of date"));
    app.press("ctrl+equal ctrl+plus ctrl+KP_Add ctrl+KP_Add ctrl+minus");
    BOOST_TEST(app.wait_for([&] {
        return exists(profile.settings_file()) &&
               read_bytes(profile.settings_file()).find("zoom=200") != std::string::npos;
    }));
    app.inspect("translator-zoomed");
    app.press("ctrl+shift+c");
    BOOST_TEST(app.clipboard_holds("igbay ongstray"));
    BOOST_TEST(app.lacks("Out of date"));
}

/// Digits are left alone, so both boxes hold the same text.
BOOST_AUTO_TEST_CASE(the_two_boxes_have_one_font) {
    const std::string digits(30, '8');
    for (const char* keys : {"alt+n", "Escape Escape", "Escape ctrl+equal", "Escape ctrl+minus"}) {
        app.press(keys);
        app.type(digits);
        app.press("Return Home");
        BOOST_TEST(app.holds("Pig Latin", digits));
        BOOST_TEST_INFO(keys);
        BOOST_TEST(app.wait_for([&] {
            const int upper = reach_of_text(app, "English");
            return upper > 100 && std::abs(upper - reach_of_text(app, "Pig Latin")) <= 1;
        }));
    }
}

/// A click in the lower box shows which word has come into view there. It also stops GTK's gliding
/// to that place, so it waits until the width of the top line shows that the middle has gone by.
BOOST_AUTO_TEST_CASE(the_lower_box_scrolls_with_the_upper) {
    std::string text;
    for (const char* line : {"pig\n", "pig pig pig\n", "strong strong strong strong\n"}) {
        for (int count = 0; count < 50; ++count) {
            text += line;
        }
    }
    const auto is_near_start = [&] { return reach_of_text(app, "Pig Latin") < 70; };
    const auto is_near_end = [&] { return reach_of_text(app, "Pig Latin") > 160; };
    const auto click_shows = [&](const std::string& split) {
        return app.wait_for([&] {
            app.click("Pig Latin", 0.5, 0.2);
            const Window window = app.window();
            return window.control("Pig Latin").focused && window.shows(split);
        });
    };
    app.paste(text + "end");
    BOOST_TEST(app.shows("end + way"));
    app.press("Return");
    BOOST_TEST(app.wait_for(is_near_end));
    app.press("alt+n ctrl+Home");
    BOOST_TEST(app.wait_for(is_near_start));
    BOOST_TEST(click_shows("ig + p"));
    app.press("alt+n ctrl+End");
    BOOST_TEST(app.wait_for(is_near_end));
    BOOST_TEST(click_shows("ong + str"));
}

/// The first lines are short, those in the middle are not, and the last are long.
BOOST_AUTO_TEST_CASE(a_long_text_has_the_room_and_keeps_its_readers_place) {
    const int height_at_first = app.window().control("English").bounds.height;
    std::string text;
    for (const char* line : {"pig\n", "pen pen pen\n", "strong strong strong strong\n"}) {
        for (int count = 0; count < 100; ++count) {
            text += line + std::string(line[1] == 'e' && count == 50 ? "ox ox ox\n" : "");
        }
    }
    app.paste(text + "end");
    BOOST_TEST(app.shows("end + way"));
    BOOST_TEST(app.eventually([&](const Window& now) {
        return 10 * now.control("English").bounds.height > 12 * height_at_first;
    }));
    app.press("Return ctrl+f");
    BOOST_REQUIRE(app.is_active("Find"));
    app.type("OXWAY");
    app.press("Return");
    BOOST_TEST(app.eventually(
        [](const Window& now) { return now.control("Pig Latin").selected_text == "oxway"; }));
    const auto is_in_the_middle = [&] {
        const int upper = reach_of_text(app, "English");
        const int lower = reach_of_text(app, "Pig Latin");
        return upper > 50 && upper < 130 && lower > 90 && lower < 180;
    };
    BOOST_TEST(app.wait_for(is_in_the_middle));
    app.press("Return ctrl+shift+c");
    BOOST_TEST(app.shows("Copied"));
    BOOST_TEST(app.wait_for(is_in_the_middle));
    app.press("alt+o s y");
    BOOST_TEST(app.shows("oxyay"));
    BOOST_TEST(app.wait_for(is_in_the_middle));
    app.inspect("translator-chapter");
}

/// The lower box of a long text is filled a moment after the upper, and F3 may come first.
BOOST_AUTO_TEST_CASE(a_long_text_is_swapped_whole) {
    std::string english;
    std::string pig_latin;
    for (int count = 0; count < 400; ++count) {
        english += "three little pigs built houses from sticks plus bricks\n";
        pig_latin += "eethray ittlelay igspay uiltbay ouseshay omfray icksstay usplay icksbray\n";
    }
    app.paste(english + "who");
    BOOST_TEST(app.holds("English", english + "who"));
    app.press("Return");
    BOOST_TEST(app.holds("Pig Latin", pig_latin + "owhay"));
    app.press_while_busy("ctrl+r F3");
    BOOST_TEST(app.eventually([](const Window& window) {
        const std::string& word = window.control("English").selected_text;
        return word == "who" || word == "how";
    }));
    BOOST_TEST(app.holds("Pig Latin", pig_latin + "owhay"));
    app.press("ctrl+z");
    BOOST_TEST(app.holds("English", english + "who"));
    BOOST_TEST(app.holds("Pig Latin", pig_latin + "owhay"));
}

/// Only the later lines are wide.
BOOST_AUTO_TEST_CASE(the_view_follows_a_key_pressed_while_a_long_text_is_laid_out) {
    std::string text;
    for (const char* line : {"pig\n", "strong strong strong strong\n"}) {
        for (int count = 0; count < 1'000; ++count) {
            text += line;
        }
    }
    app.paste(text + "end");
    BOOST_TEST(app.shows("end + way"));
    app.press("Return");
    app.press_while_busy("ctrl+r ctrl+End");
    BOOST_TEST(app.shows("Pig Latin → English"));
    BOOST_TEST(app.holds("English", text + "end"));
    BOOST_TEST(app.wait_for([&] {
        return reach_of_text(app, "Pig Latin") > 100 && reach_of_text(app, "English") > 100;
    }));
}

BOOST_AUTO_TEST_CASE(a_selection_is_copied_from_either_box) {
    app.press("ctrl+r");
    app.type("owhay igbay");
    app.press("shift+Return");
    app.type("igpay");
    app.press("Return ctrl+a ctrl+c");
    BOOST_TEST(app.clipboard_holds("owhay igbay\nigpay"));
    app.press("F3 End shift+Left shift+Left ctrl+c");
    BOOST_TEST(app.clipboard_holds("ig"));
    app.press("ctrl+End shift+Home ctrl+Insert");
    BOOST_TEST(app.clipboard_holds("pig"));
}

BOOST_AUTO_TEST_CASE(a_friends_dialect_is_worked_out) {
    app.press("ctrl+r");
    app.type("Eet-may e-may at-yay e-thay ool-schay");
    app.press("Return");
    BOOST_TEST(app.holds("English", "Meet me at the school"));
    BOOST_TEST(
        app.shows("Detected: Words that start with a vowel add “yay”. Endings take a hyphen."));
    app.inspect("translator-detected");
}

BOOST_AUTO_TEST_CASE(the_preview_has_a_worksheet_and_apart_from_it_the_key) {
    app.type("Three little pigs built houses of straw, sticks and bricks.");
    app.press("ctrl+p");
    BOOST_REQUIRE(app.is_active("Print Preview"));
    BOOST_TEST(app.shows("Page 1 of 1"));
    app.press("Down Down");
    BOOST_TEST(app.shows("Example: frog → og + fr + ay → ogfray"));
    BOOST_TEST(app.lacks("ittlelay"));
    app.inspect("translator-worksheet");
    app.press("alt+s Down Down");
    BOOST_TEST(app.shows("Page 1 of 2"));
    app.press("alt+n");
    BOOST_TEST(app.shows("Page 2 of 2"));
    app.press("alt+w Down");
    BOOST_TEST(app.shows("ittlelay"));
    app.press("alt+t End 7 Escape");
    BOOST_TEST(app.is_active("Pig Latin – Parlor"));
    app.press("ctrl+p");
    BOOST_TEST(app.holds("Title", "Pig Latin Worksheet7"));
}

BOOST_AUTO_TEST_CASE(a_file_named_at_the_start_is_opened_in_its_format) {
    write_bytes(profile / "notes.md", "# Pig\n\n`big pen`");
    const std::string file = app.native_path(profile / "notes.md");
    app.press("ctrl+q");
    BOOST_TEST(app.exits());
    App again(profile, {"translate", file});
    BOOST_TEST(again.holds("Pig Latin", "# Igpay\n\n`big pen`"));
    BOOST_TEST(again.shows("Markdown"));
}

BOOST_AUTO_TEST_SUITE_END()
