#include "tests/gui/audit/audit_window.h"
#include "tests/gui/driver/listener.h"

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

BOOST_AUTO_TEST_SUITE_END()
