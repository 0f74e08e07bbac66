#include "tests/gui/driver/fake_clock.h"
#include "tests/gui/driver/other_program.h"
#include "tests/gui/game/game_window.h"
#include "tests/gui/password/password_window.h"

using namespace parlor::test;

namespace {

/// Wine hands a copy to X11 some time after the program makes it.
App::Answer pastes(App& app, OtherProgram& other, const std::string& text) {
    std::string pasted;
    App::Answer answer = app.wait_for([&] { return (pasted = other.paste()) == text; });
    answer.message() << "\npasted: " << pasted;
    return answer;
}

/// Once GNOME's compositor has a secret, a window without the focus cannot take it back.
void check_cleared_while_away(App& app, FakeClock& clock, const std::string& secret) {
    OtherProgram other(app, 3);
    other.enter();
    clock.advance(5);
    BOOST_TEST(other.paste() == secret);
    BOOST_TEST(other.clipboard_formats().find("x-kde-passwordManagerHint") != std::string::npos);
    clock.advance(25);
    BOOST_TEST(app.wait_for([&] { return !app.window().active && other.paste().empty(); }));
    other.leave();
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(clipboard, Profile)

BOOST_AUTO_TEST_CASE(every_copy_pastes_into_other_programs) {
    write_bytes(settings_file(), "[rounds]\nslot1=classic 437 daily 2026-03-14 unhinted\n");
    App app(*this, {"translate"});
    OtherProgram gtk3(app, 3);
    OtherProgram gtk4(app, 4);
    const auto check_both_paste = [&](const std::string& text) {
        BOOST_TEST(pastes(app, gtk3, text));
        BOOST_TEST(pastes(app, gtk4, text));
    };
    app.type("pig pen");
    app.press("Return ctrl+shift+c");
    BOOST_TEST(app.shows("Copied"));
    check_both_paste("igpay enpay");

    app.press("ctrl+3");
    BOOST_TEST_REQUIRE(app.is_active(checker));
    app.type("Secret-1");
    app.press("ctrl+shift+c");
    BOOST_TEST(app.shows("Copied"));
    check_both_paste("Secret-1");
    app.press("End shift+Left shift+Left ctrl+x");
    BOOST_TEST(app.holds("Password", "Secret"));
    check_both_paste("-1");

    app.press("ctrl+1");
    BOOST_TEST_REQUIRE(app.is_active(game_title));
    app.type("437");
    app.press("Return ctrl+shift+c");
    BOOST_TEST(app.shows("Copied"));
    BOOST_TEST(app.wait_for([&] { return gtk4.paste().starts_with("Parlor daily number"); }));
    BOOST_TEST(gtk3.paste() == gtk4.paste());
}

BOOST_AUTO_TEST_CASE(other_programs_copies_paste_into_every_kind_of_box) {
    for (const int version : {3, 4}) {
        BOOST_TEST_INFO_SCOPE("GTK " << version);
        const std::string text = fmt::format("Zoë😀{}", version);
        PasswordWindow app(*this);
        OtherProgram other(app, version);
        other.copy(text);
        const auto check_paste = [&](const std::string& keys, const std::string& box) {
            app.press(keys + " End shift+Home ctrl+v");
            BOOST_TEST(app.holds(box, text));
        };
        check_paste("alt+p", "Password");
        app.open("Return", "Password Too Short");
        check_paste("BackSpace", "Enter a longer password");
        app.open("Escape", checker);
        check_paste("alt+m", "Minimum Password Length");
        app.open("ctrl+2", "Pig Latin – Parlor");
        check_paste("", "English");
        app.open("ctrl+k", "Words to Leave Alone");
        check_paste("", "Words");
        app.open("Escape", "Pig Latin – Parlor");
        app.open("ctrl+1", game_title);
        check_paste("alt+s", guess_box);
    }
}

// Wine keeps its own time, and has no primary selection.
BOOST_AUTO_TEST_CASE(a_secret_is_cleared_after_30_seconds, *linux_only) {
    FakeClock clock;
    PasswordWindow app(*this, clock.environment());
    app.type("Secret-2");
    app.press("ctrl+shift+c ctrl+v");
    BOOST_TEST(app.holds("Password", "Secret-2Secret-2"));
    check_cleared_while_away(app, clock, "Secret-2");

    app.press("End shift+Left ctrl+c");
    OtherProgram other(app, 4);
    BOOST_TEST(pastes(app, other, "2"));
    clock.advance(30);
    // On X11, GTK 4 can wait for ever for a paste during which the clipboard is cleared.
    BOOST_TEST((on_wayland() || app.clipboard_holds("")));
    BOOST_TEST(pastes(app, other, ""));
}

BOOST_AUTO_TEST_CASE(a_copy_from_the_reprompt_is_a_secret_too, *linux_only) {
    FakeClock clock;
    PasswordWindow app(*this, clock.environment());
    app.type("Tiny1");
    app.open("Return", "Password Too Short");
    app.press("ctrl+c");
    app.open("Escape", checker);
    check_cleared_while_away(app, clock, "Tiny1");
}

/// But what another program has copied since is left alone.
BOOST_AUTO_TEST_CASE(a_secret_is_cleared_on_exit) {
    for (const std::string later : {"", "a shopping list"}) {
        PasswordWindow app(*this);
        OtherProgram other(app, 4);
        app.type("Secret-3");
        app.press("ctrl+shift+c");
        BOOST_TEST(app.shows("Copied"));
        BOOST_TEST(pastes(app, other, "Secret-3"));
        if (!later.empty()) {
            other.copy(later);
        }
        app.press("ctrl+q");
        BOOST_TEST(app.exits());
        BOOST_TEST(pastes(app, other, later));
    }
}

BOOST_AUTO_TEST_CASE(a_selected_password_is_not_in_the_primary_selection, *linux_only) {
    PasswordWindow app(*this);
    OtherProgram other(app, 4);
    const auto check_selected_in_private = [&](const std::string& box) {
        BOOST_TEST(app.eventually(
            [&](const Window& window) { return window.control(box).selected_text == "Tiny1"; }));
        BOOST_TEST(other.primary_selection() == "");
    };
    app.type("Tiny1");
    app.press("Tab Tab Tab Tab");
    BOOST_TEST(app.focused("Minimum Password Length"));
    BOOST_TEST(other.primary_selection() == app.window().control("Minimum Password Length").text);
    app.press("shift+Tab shift+Tab shift+Tab shift+Tab");
    check_selected_in_private("Password");
    app.press("ctrl+h ctrl+h End shift+Home");
    check_selected_in_private("Password");
    app.open("Return", "Password Too Short");
    check_selected_in_private("Enter a longer password");
    app.open("Escape", checker);
    app.press("ctrl+q");
    BOOST_TEST(app.exits());
    BOOST_TEST(other.primary_selection() == "");
}

BOOST_AUTO_TEST_SUITE_END()
