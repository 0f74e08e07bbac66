#include "tests/gui/game/game_window.h"
#include "tests/gui/password/password_window.h"
#include "tests/model/password/helpers.h"

using namespace parlor::test;

namespace {

std::string letter_with_accents(int count) {
    std::string text = "e";
    while (count-- > 0) {
        text += "\u0301";
    }
    return text;
}

/// A name that is not text cannot be typed, so the first entry of each folder is picked.
void choose_first_file(App& app, const std::string& title, const std::filesystem::path& folder) {
    // GTK would complete a folder's only name as it shows it, which names no file.
    write_bytes(folder / "z.txt", "");
    app.choose(title, folder / "");
    // Nothing tells when the chooser has listed the folder.
    BOOST_REQUIRE(app.wait_for([&] {
        const Window now = app.window();
        if (now.title == title) {
            app.press("Return");
            xdotool({"sleep", "1"});
        }
        return now.active && now.title != title;
    }));
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(odd_input, Profile)

BOOST_AUTO_TEST_CASE(a_letter_with_thousands_of_accents_is_kept_whole_and_freezes_nothing) {
    const std::string heap = letter_with_accents(9'990);
    PasswordWindow app(*this);
    app.paste(heap);
    app.type("x");
    BOOST_TEST(app.holds("Password", heap + "x"));

    app.open("ctrl+2", "Pig Latin – Parlor");
    app.press("ctrl+v");
    BOOST_TEST(app.holds("English", heap));
    app.press("Return");
    BOOST_TEST(app.holds("Pig Latin", heap + "way"));
    app.press("Escape");
    BOOST_TEST(app.holds("English", ""));

    app.open("ctrl+1", game_title);
    app.press("Return ctrl+v");
    BOOST_TEST(app.holds(guess_box, heap));
    app.press("Return");
    BOOST_TEST(app.shows("Numbers Only"));
}

BOOST_AUTO_TEST_CASE(a_file_whose_name_is_not_utf8_is_opened_and_saved_beside, *linux_only) {
    const std::filesystem::path folder = *this / "texts" / "caf\xE9";
    write_bytes(folder / "men\xFA.txt", "pig");
    App app(*this, {"translate"});
    app.press("ctrl+o");
    choose_first_file(app, "Open a Text File", folder.parent_path());
    BOOST_TEST(app.holds("Pig Latin", "igpay"));
    app.press("ctrl+s");
    app.choose("Save Translation", "saved.txt");
    BOOST_TEST(app.shows("Saved"));
    BOOST_TEST(read_bytes(folder / "saved.txt") == "igpay");
}

BOOST_AUTO_TEST_CASE(a_breach_file_whose_name_is_not_utf8_is_remembered, *linux_only) {
    write_bytes(*this / "lists" / "fuit\xE9.txt", breach_text({{"Password1234!", 77}}));
    {
        PasswordWindow app(*this);
        app.open("ctrl+b", "Breach File");
        app.press("alt+f");
        choose_first_file(app, "Choose the Breach File", *this / "lists");
        BOOST_TEST_REQUIRE(app.shows("fuit"));
        BOOST_TEST_REQUIRE(app.focused("Path"));
        app.open("Return", checker);
        app.press("ctrl+q");
        BOOST_TEST(app.exits());
    }
    PasswordWindow app(*this);
    app.open("ctrl+b", "Breach File");
    app.open("Return", checker);
    app.type("Password1234!");
    app.press("Return");
    BOOST_TEST(app.shows("77 times"));
}

BOOST_AUTO_TEST_SUITE_END()
