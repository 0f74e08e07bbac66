#include "tests/gui/password/password_window.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(policies, Profile)

/// No dialog comes up, and Standard's minimum is back afterwards.
BOOST_AUTO_TEST_CASE(under_nist_a_short_password_is_just_a_cross) {
    PasswordWindow app(*this);
    app.press("alt+m ctrl+shift+n");
    BOOST_TEST(app.holds("Minimum Password Length", "15"));
    BOOST_TEST(app.disabled("Minimum Password Length"));
    app.type("my cat");
    app.press("Return");
    BOOST_TEST(app.shows("At least 15 characters: not met"));
    BOOST_TEST(app.shows("Not in a known breach: not checked"));
    BOOST_TEST(app.holds("Password", "my cat"));
    app.inspect("password-nist");
    app.press("ctrl+shift+s");
    BOOST_TEST(app.holds("Minimum Password Length", "12"));
    app.press("alt+o n");
    BOOST_TEST(app.shows("Policy in use: NIST SP 800-63B-4"));
    app.press("alt+o s");
    BOOST_TEST(app.enabled("Minimum Password Length"));
}

/// The boxes write the rules, and the policy is in use again at the next start.
BOOST_AUTO_TEST_CASE(a_policy_is_edited_saved_and_deleted) {
    {
        PasswordWindow app(*this);
        app.open("ctrl+e", "Policies");
        app.press("Return");
        BOOST_TEST(app.shows("Give the policy a name"));
        app.type("R&D <100%>");
        app.fill("alt+x", "10");
        BOOST_TEST(app.shows("the minimum length, 12, is above the maximum, 10"));
        app.fill("alt+m", "6");
        app.fill("alt+k", "2");
        app.fill("alt+f", "& ");
        app.fill("alt+h", "!@#$");
        app.fill("alt+i alt+i Tab", "2");
        BOOST_TEST(app.shows("required: upper; required: upper;"));
        app.inspect("password-policies");
        app.open("alt+s", checker);
        app.press("ctrl+g");
        BOOST_TEST(app.shows("2 capital letters: met"));
        BOOST_TEST(app.shows("One of: ! # $ @: met"));
        BOOST_TEST(app.lists(10));
        app.inspect("password-custom");
    }
    PasswordWindow app(*this);
    BOOST_TEST(app.shows("Policy in use: R&D <100%>"));
    BOOST_TEST(app.holds("Minimum Password Length", "6"));
    app.open("ctrl+e", "Policies");
    BOOST_TEST(app.holds("Forbidden characters", "& "));
    app.open("alt+d", "Delete Policy");
    app.click("Delete");
    BOOST_TEST_REQUIRE(app.is_active("Policies"));
    app.open("Escape", checker);
    BOOST_TEST(app.shows("Policy in use: Standard"));
}

/// It is exported, and another user imports it.
BOOST_AUTO_TEST_CASE(a_companys_policy_travels_as_a_file) {
    {
        PasswordWindow app(*this);
        app.open("ctrl+e", "Policies");
        app.type("Acme");
        app.fill("alt+w", "acme, winter");
        app.fill("alt+u", "3");
        app.press("alt+v Down Down");
        app.open("Escape", "Discard Changes");
        app.open("Escape", "Policies");
        app.inspect("password-company");
        app.open("alt+s", checker);
        app.press("ctrl+s");
        app.choose("Export Policy", *this / "acme.json");
        BOOST_TEST(app.shows("Exported to acme.json"));

        app.open("ctrl+e", "Policies");
        app.type("x");
        app.press("Tab");
        BOOST_TEST(app.focused("Delete…"));
        BOOST_TEST(app.holds("Name", "Acme"));
        app.fill("alt+n", "Other");
        app.open("Escape", "Discard Changes");
        app.click("Discard");
        BOOST_TEST(app.shows("Policy in use: Acme"));
    }
    const Profile another;
    PasswordWindow app(another);
    app.press("ctrl+o");
    app.choose("Import Policy", *this / "acme.json");
    BOOST_TEST(app.shows("Policy in use: Acme"));
    app.fill("alt+p", "W1nter2026Acme");
    app.press("Return");
    for (const char* mark :
         {"number, special: met", "No banned word: not met", "Judged Fair or better: not met"}) {
        BOOST_TEST(app.shows(mark));
    }
    BOOST_TEST(app.shows("Acme (a banned word)"));
    app.inspect("password-company-check");
}

/// A mistake is shown with its position.
BOOST_AUTO_TEST_CASE(pasted_rules_fill_the_boxes) {
    PasswordWindow app(*this);
    app.open("ctrl+e", "Policies");
    app.type("Pasted");
    app.press("alt+r ctrl+Home ctrl+shift+End");
    app.paste("minlength: 7; required: [&<%]; allowed: lowr");
    BOOST_TEST(app.shows("position 41"));
    app.press("BackSpace");
    app.type("er");
    BOOST_TEST(app.holds("Minimum length", "7"));
    app.open("alt+s", checker);
    app.type("a b");
    app.press("Return");
    BOOST_TEST(app.shows("One of: % & <: not met"));
    BOOST_TEST(app.shows("No spaces: not met"));
}

/// By its address from the window, and by its name from the editor, which remembers the file.
BOOST_AUTO_TEST_CASE(a_site_is_picked_from_the_rules_file) {
    write_bytes(*this / "rules.json", R"({
        "bank.test": {"password-rules": "minlength: 6; maxlength: 8; required: digit;"},
        "shop.test": {"password-rules": "minlength: 30;"}})");
    PasswordWindow app(*this);
    app.open("ctrl+r", "Site Rules");
    BOOST_TEST(app.shows("password-manager-resources"));
    app.fill("alt+f", app.native_path(*this / "none.json"));
    BOOST_TEST(app.disabled("OK"));
    app.fill("alt+f", app.native_path(*this / "rules.json"));
    BOOST_TEST(app.shows("shop.test"));
    app.inspect("password-sites");
    app.press("alt+s Down");
    BOOST_TEST(app.holds("Rules", "minlength: 30;"));
    app.fill("alt+n", "https://www.bank.test/login");
    BOOST_TEST(app.lacks("shop.test"));
    app.open("Return", checker);
    BOOST_TEST(app.shows("Policy in use: bank.test"));
    app.press("ctrl+g");
    BOOST_TEST(app.lists(8));

    app.open("ctrl+e", "Policies");
    app.open("alt+t", "Site Rules");
    app.type("sho");
    BOOST_TEST(app.holds("Rules", "minlength: 30;"));
    app.open("Return", "Policies");
    BOOST_TEST(app.holds("Name", "shop.test"));
    BOOST_TEST(app.holds("Minimum length", "30"));
}

BOOST_AUTO_TEST_CASE(a_site_replaces_a_policy_of_its_name_only_when_asked) {
    write_bytes(*this / "old.json", R"({"bank.test": {"password-rules": "minlength: 6;"}})");
    write_bytes(*this / "new.json", R"({"bank.test": {"password-rules": "minlength: 9;"}})");
    PasswordWindow app(*this);
    const auto pick_from = [&](const char* file, const std::string& rules) {
        app.open("ctrl+r", "Site Rules");
        app.press("alt+b");
        app.choose("Choose password-rules.json", *this / file);
        BOOST_TEST_REQUIRE(app.focused("Name or address"));
        app.type("bank");
        BOOST_TEST(app.holds("Rules", rules));
        app.press("Return");
    };
    pick_from("old.json", "minlength: 6;");
    BOOST_TEST(app.shows("Policy in use: bank.test"));

    pick_from("new.json", "minlength: 9;");
    BOOST_TEST_REQUIRE(app.is_active("Replace Policy"));
    app.inspect("password-replace");
    app.open("Escape", checker);
    BOOST_TEST(app.holds("Minimum Password Length", "6"));

    pick_from("new.json", "minlength: 9;");
    BOOST_TEST_REQUIRE(app.is_active("Replace Policy"));
    app.click("Replace");
    BOOST_TEST(app.holds("Minimum Password Length", "9"));
}

/// More than can be saved now, as release 1.0 allowed.
BOOST_AUTO_TEST_CASE(thousands_of_saved_policies_can_be_chosen_from) {
    std::string settings = "[password]\npolicy=site4998\n";
    for (int number = 1000; number < 5000; ++number) {
        const std::string digits = std::to_string(number);
        settings.append("[password/policies/").append(digits).append("]\nname=site").append(digits);
        settings.append("\nrules=minlength: ").append(digits, 2).append("\n");
    }
    write_bytes(settings_file(), settings);
    PasswordWindow app(*this);
    BOOST_TEST(app.holds("Minimum Password Length", "98"));
    app.press("alt+o");
    app.press("Down Down Down Return");
    BOOST_TEST(app.shows("Policy in use: site1001"));
}

BOOST_AUTO_TEST_SUITE_END()
