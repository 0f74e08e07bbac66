#include "tests/gui/audit/audit_window.h"
#include "tests/gui/driver/listener.h"
#include "tests/support/range_server.h"

#include <array>

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(audit_speech, Exporter)

BOOST_AUTO_TEST_CASE(it_speaks_the_summary_the_rows_and_each_result) {
    Listener listener;
    App app(*this, with_file());
    BOOST_TEST(listener.hears(app, sample_summary));
    app.press("Down");
    BOOST_TEST(app.shows("Saved in: saved-logins.csv"));
    if (!under_wine()) { // where only alerts can be heard
        BOOST_TEST(listener.hears(app, "shop.example"));
        BOOST_TEST(listener.hears(app, "reused, weak"));
        app.press("alt+r");
        BOOST_TEST(listener.hears(app, "Reused: the same")); // Orca reads one line of the box.
    }
    app.press("alt+p");
    BOOST_TEST(listener.hears(app, "Copied the old password"));
    app.press("ctrl+g");
    BOOST_TEST(listener.hears(app, "Copied the new password"));
    app.press("ctrl+shift+d");
    BOOST_TEST(listener.hears(app, "5 of 9 accounts need a new password. Next is forum.example"));
    app.press("F8");
    BOOST_TEST(listener.hears(app, "2 accounts are listed."));
    BOOST_TEST(listener.times_said(app, "Copied the new password") == 1U);
    BOOST_TEST(listener.times_said(app, "monkey") == 0U);
}

/// Orca drops most kinds of event once fifty are waiting. Each account that is done makes twenty.
BOOST_AUTO_TEST_CASE(results_are_spoken_amid_a_flood_of_changes, *linux_only) {
    const std::array summaries{"5 of 9 accounts", "4 of 9 accounts", "3 of 9 accounts",
                               "2 of 9 accounts"};
    Listener listener;
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows(sample_summary));
    Listener::fall_behind([&] {
        for (const char* summary : summaries) {
            app.click("Copy New");
            BOOST_TEST(app.shows("Copied the new password"));
            app.click("I Saved It in My Manager");
            BOOST_TEST(app.shows(summary));
        }
    });
    for (const char* summary : summaries) {
        BOOST_REQUIRE(listener.hears(app, summary));
    }
}

/// Orca breaks off to name the window that it returns to.
BOOST_AUTO_TEST_CASE(a_result_of_a_dialog_is_spoken_after_the_window_is_named, *linux_only) {
    Listener listener;
    App app(*this, with_file());
    BOOST_REQUIRE(app.shows(sample_summary));
    app.press("ctrl+s");
    BOOST_TEST(listener.hears(app, "Save Report"));
    app.choose("Save Report", *this / "report.csv");
    BOOST_TEST(listener.hears(app, audit_title));
    BOOST_TEST(listener.hears(app, "It holds no password"));
}

BOOST_AUTO_TEST_CASE(a_check_that_ends_behind_another_window_waits_for_the_users_return) {
    RangeServer server;
    server.add("monkey", 912);
    server.delay(0.5);
    Listener listener;
    App app(*this, with_file(), {server.variable()});
    BOOST_REQUIRE(app.shows(sample_summary));
    app.press("alt+b");
    BOOST_REQUIRE(app.is_active("Check for Breaches"));
    app.press("alt+o");
    BOOST_REQUIRE(app.is_active(audit_title));
    app.press("ctrl+0");
    BOOST_REQUIRE(app.is_active("Parlor"));
    // Nothing in front tells when the check has ended.
    BOOST_TEST(!app.wait_for([&] { return app.window().title == audit_title; }, 3));
    app.press("ctrl+4");
    BOOST_TEST(app.shows("seen 912 times"));
    BOOST_TEST(app.focused("Accounts"));
    BOOST_TEST(listener.hears(app, "3 accounts are breached"));
}

BOOST_AUTO_TEST_SUITE_END()
