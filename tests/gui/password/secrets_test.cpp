#include "tests/gui/password/password_window.h"
#include "tests/model/password/helpers.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(secrets, Profile)

/// Typing goes on where it left off.
BOOST_AUTO_TEST_CASE(hide_masks_the_box_the_reprompt_and_the_list) {
    PasswordWindow app(*this);
    app.type("Zq&<");
    app.press("ctrl+h");
    BOOST_TEST(app.lacks("Zq"));
    app.type("%s");
    app.open("Return", "Password Too Short");
    BOOST_TEST(app.shows("has 6 characters"));
    BOOST_TEST(app.lacks("Zq"));
    app.open("Escape", checker);
    BOOST_TEST(app.shows("Position 5 is hidden"));
    BOOST_TEST(app.lacks("ASCII"));
    app.inspect("password-hidden");
    app.press("alt+i");
    BOOST_TEST(app.holds("Password", "Zq&<%s"));
    for (const char* line : {"2 is & with", "3 is < with", "4 is % with"}) {
        BOOST_TEST(app.shows(line));
    }
}

/// It is neither dropped nor turned into something else.
BOOST_AUTO_TEST_CASE(a_pasted_line_end_is_pointed_out) {
    PasswordWindow app(*this);
    app.paste("Abc1!\nrest");
    BOOST_TEST(app.shows("line end at position 5"));
    BOOST_TEST(app.password().ends_with("\nrest"));
    app.inspect("password-line-end");
    app.fill("alt+p", "x");
    BOOST_TEST(app.lacks("line end"));
}

/// Ctrl+C in the box is no less careful than the button.
BOOST_AUTO_TEST_CASE(a_copy_is_marked_secret) {
    PasswordWindow app(*this);
    BOOST_TEST(app.disabled("Copy"));
    app.type("Secret-1");
    app.press("shift+Left shift+Left ctrl+c");
    BOOST_TEST(app.clipboard_holds("-1"));
    BOOST_TEST(app.shows("cleared in 30 seconds"));
    app.press("alt+y");
    BOOST_TEST(app.clipboard_holds("Secret-1"));
    if (!under_wine()) {
        BOOST_TEST(App::clipboard("x-kde-passwordManagerHint") == "secret");
    }
}

/// A wrong file is refused in the dialog. One that goes bad later is an error at the check.
BOOST_AUTO_TEST_CASE(each_check_searches_the_breach_file) {
    write_bytes(*this / "ntlm.txt", "8846F7EAEE8FB117AD06BDD830B7586C:3\r\n");
    write_bytes(*this / "pwned.txt", breach_text({{"Password1234!", 1234}}));
    PasswordWindow app(*this);
    app.open("ctrl+b", "Breach File");
    BOOST_TEST(app.shows("haveibeenpwned.com"));
    app.fill("alt+p", app.native_path(*this / "ntlm.txt"));
    app.press("Return");
    BOOST_TEST(app.shows("NTLM hashes"));
    app.inspect("password-breach-file");
    app.fill("alt+p", app.native_path(*this / "pwned.txt"));
    app.open("Return", checker);
    app.type("Password1234!");
    app.press("Return");
    BOOST_TEST(app.shows("seen 1,234 times"));
    app.inspect("password-breached");
    app.type("?");
    app.press("Return");
    BOOST_TEST(app.shows("not found in the breach file"));

    write_bytes(*this / "pwned.txt", "");
    app.press("Return");
    app.dismiss("Cannot Search the Breach File", "it is empty");
    BOOST_TEST(app.lacks("not found"));
    app.open("ctrl+b", "Breach File");
    BOOST_TEST(app.shows("pwned.txt"));
}

BOOST_AUTO_TEST_CASE(the_breach_file_can_be_browsed_for) {
    write_bytes(*this / "pwned.txt", breach_text({{"a", 1}}));
    PasswordWindow app(*this);
    app.open("ctrl+b", "Breach File");
    app.press("alt+f");
    app.choose("Choose the Breach File", *this / "pwned.txt");
    BOOST_TEST(app.holds("Path", app.native_path(*this / "pwned.txt")));
}

BOOST_AUTO_TEST_CASE(a_path_can_be_typed_into_the_folder_chooser) {
    std::filesystem::create_directory(*this / "parts");
    PasswordWindow app(*this);
    app.open("ctrl+b", "Breach File");
    app.press("alt+d");
    app.choose(under_wine() ? "Select Folder" : "Choose the Breach Folder", *this / "parts");
    BOOST_TEST(app.holds("Path", app.native_path(*this / "parts")));
}

BOOST_AUTO_TEST_SUITE_END()
