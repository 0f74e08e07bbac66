#include "tests/gui/password/password_window.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(standard, Profile)

const std::string minimum = "Minimum Password Length";

/// Enter checks, each character gets a line, and editing either box takes it all away.
BOOST_AUTO_TEST_CASE(a_check_marks_five_criteria_until_the_next_edit) {
    PasswordWindow app(*this);
    BOOST_TEST(app.holds(minimum, "12"));
    BOOST_TEST(app.focused("Password"));
    app.inspect("password-empty");
    app.type("Password2024");
    BOOST_TEST(app.shows("a common password"));
    BOOST_TEST(app.shows("Number: no mark"));
    app.press("Return");
    for (const char* mark : {"Minimum length: met", "Capital letter: met", "Lowercase letter: met",
                             "Number: met", "Special character: not met"}) {
        BOOST_TEST(app.shows(mark));
    }
    BOOST_TEST(app.shows("Position 0 is P with ASCII Value 80"));
    BOOST_TEST(app.lists(12));
    app.inspect("password");
    app.shrink();
    app.inspect("password-smallest");

    app.type("!");
    BOOST_TEST(app.shows("Number: no mark"));
    BOOST_TEST(app.lists(0));
    app.press("alt+c");
    BOOST_TEST(app.shows("Special character: met"));
    app.fill("alt+m", "8");
    BOOST_TEST(app.shows("Number: no mark"));
    BOOST_TEST(app.lists(0));
}

/// From the top left to the bottom right, also after Hide has replaced the box.
BOOST_AUTO_TEST_CASE(tab_follows_reading_order) {
    PasswordWindow app(*this);
    app.type("x");
    app.press("ctrl+h");
    BOOST_TEST(app.shows("• ("));
    for (const auto& [keys, name] : {std::pair{"Tab", "Hide"},
                                     {"Tab", "Copy"},
                                     {"Tab", "Check for Breaches…"},
                                     {"Tab", "Minimum Password Length"},
                                     {"Tab", "Check Password"},
                                     {"Tab", "Generate"},
                                     {"Tab", "More…"}}) {
        app.press(keys);
        BOOST_TEST_REQUIRE(app.focused(name));
    }
    app.press("alt+p");
    BOOST_TEST(app.focused("Password"));
    app.press("ctrl+g alt+t");
    BOOST_TEST(app.focused("Characters"));
    app.press("alt+p shift+Tab");
    BOOST_TEST(app.focused("Characters"));
}

/// From either button, and the focus goes back to the box.
BOOST_AUTO_TEST_CASE(a_bad_minimum_gets_a_message) {
    PasswordWindow app(*this);
    for (const auto& [text, keys] : {std::pair{"3", "alt+c"}, {"4.5", "alt+g"}}) {
        app.fill("alt+m", text);
        app.press(keys);
        app.dismiss(minimum,
                    "Please enter a valid number of 4 or more for Minimum Password Length");
        BOOST_TEST(app.focused(minimum));
    }
    app.fill("alt+m", "1025");
    app.press("ctrl+g");
    app.dismiss(minimum, "1,024");
}

/// The message names the limit.
BOOST_AUTO_TEST_CASE(an_overlong_password_gets_a_message) {
    PasswordWindow app(*this);
    app.paste(std::string(1025, 'x'));
    BOOST_TEST(app.shows("a repeat"));
    app.press("ctrl+k");
    app.dismiss("Password Too Long", "1,024");
}

/// The one that is long enough replaces the box's text. Cancel checks the short one.
BOOST_AUTO_TEST_CASE(a_short_password_is_asked_for_again) {
    PasswordWindow app(*this);
    app.type("Ab1!");
    app.open("Return", "Password Too Short");
    BOOST_TEST(app.shows("has 4 characters, and the minimum length is 12"));
    app.inspect("password-too-short");
    app.open("Escape", checker);
    BOOST_TEST(app.shows("Minimum length: not met"));
    BOOST_TEST(app.shows("Number: met"));

    app.open("Return", "Password Too Short");
    app.type("short");
    app.press("Return");
    BOOST_TEST(app.shows("has 5 characters"));
    app.type("Long-enough-1");
    app.open("Return", checker);
    BOOST_TEST(app.holds("Password", "Long-enough-1"));
    BOOST_TEST(app.shows("Minimum length: met"));
}

/// A no-break space is one too. The list stays, to show where it was.
BOOST_AUTO_TEST_CASE(a_space_gets_a_message_and_empties_the_box) {
    PasswordWindow app(*this);
    app.paste("Café\u00A0au-lait-1");
    BOOST_TEST(app.holds("Password", "Café\u00A0au-lait-1"));
    app.press("Return");
    app.dismiss("No Spaces Allowed", "A Space IS NOT a valid special character");
    BOOST_TEST(app.holds("Password", ""));
    BOOST_TEST(app.shows("Position 3 is é with Unicode Value U+00E9"));
    BOOST_TEST(app.shows("Position 4 is NO-BREAK SPACE"));
    BOOST_TEST(app.shows("Number: no mark"));
}

/// And the minimum is there at the next start, without the password.
BOOST_AUTO_TEST_CASE(generate_makes_a_valid_password_of_the_minimum_length) {
    {
        PasswordWindow app(*this);
        app.fill("alt+m", "16");
        app.press("alt+g");
        BOOST_TEST(app.shows("104 bits of randomness"));
        BOOST_TEST(app.shows("Special character: met"));
        BOOST_TEST(app.lacks("not met"));
        const std::string password = app.password();
        BOOST_TEST(password.size() == 16U);
        app.inspect("password-generated");
        app.fill("alt+m", "9");
        app.press("ctrl+q");
        BOOST_TEST(app.exits());
        BOOST_TEST(read_bytes(settings_file()).find(password) == std::string::npos);
    }
    PasswordWindow app(*this);
    BOOST_TEST(app.holds(minimum, "9"));
    BOOST_TEST(app.holds("Password", ""));
}

/// Options that can't be met are explained as they are typed, and can't be accepted.
BOOST_AUTO_TEST_CASE(options_set_the_length_or_ask_for_a_passphrase) {
    PasswordWindow app(*this);
    app.open("ctrl+shift+g", "Generator Options");
    app.fill("alt+e", "0123456789");
    BOOST_TEST(app.shows("digit is required"));
    BOOST_TEST(app.disabled("OK"));
    app.fill("alt+e", "");
    app.fill("alt+l", "16");
    BOOST_TEST(app.shows("104 bits"));
    app.inspect("password-options");
    app.open("Return", checker);
    app.fill("alt+m", "20");
    app.press("ctrl+g");
    app.dismiss("Cannot Generate", "A length of 16 is outside this policy");

    app.open("alt+n o", "Generator Options");
    BOOST_TEST(app.holds("Length", "16"));
    app.press("alt+f Down");
    BOOST_TEST(app.shows("words. Leave it blank"));
    app.fill("alt+l", "5");
    app.fill("alt+s", "+");
    app.open("Return", checker);
    app.press("ctrl+shift+p");
    BOOST_TEST(app.shows("Number: met"));
    BOOST_TEST(std::ranges::count(app.password(), '+') == 4);
}

BOOST_AUTO_TEST_SUITE_END()
