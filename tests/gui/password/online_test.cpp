#include "tests/gui/password/password_window.h"
#include "tests/support/range_server.h"

using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(breaches_online, Profile)

BOOST_AUTO_TEST_CASE(it_asks_first_and_then_shows_progress_a_fault_and_the_breach) {
    RangeServer server;
    server.add("vT7#qLm2!xRz9@Kd4wPe", 80'000);
    PasswordWindow app(*this, {server.variable()});
    app.type("vT7#qLm2!xRz9@Kd4wPe");
    app.press("Return");
    BOOST_TEST(app.shows("Every criterion"));
    app.open("alt+b", "Check for Breaches");
    BOOST_TEST(app.shows("127.0.0.1"));
    app.inspect("password-consent");
    app.open("Return", checker);
    BOOST_TEST(server.take_requests() == "[]");

    server.fault("silence");
    app.open("ctrl+shift+b", "Check for Breaches");
    app.open("alt+o", checker);
    BOOST_TEST(app.shows("Checking for breaches online"));
    app.inspect("password-asking");
    app.press("Escape");
    BOOST_TEST(app.shows("was cancelled"));

    server.fault("page");
    app.press("alt+b");
    BOOST_TEST(app.shows("was not a list of hashes"));
    app.inspect("password-no-answer");
    server.fault("none");
    app.press("alt+a");
    BOOST_TEST(app.shows("seen 80,000 times"));
    BOOST_TEST(app.shows("Change it"));
    app.inspect("password-breached");
}

BOOST_AUTO_TEST_CASE(site_rules_suggests_the_carried_sites_as_one_types) {
    PasswordWindow app(*this);
    app.open("ctrl+r", "Site Rules");
    BOOST_TEST(app.focused("Name or address"));
    app.type("wells f");
    BOOST_TEST(app.eventually([](const Window& now) {
        return now.items("Sites") == std::vector<std::string>{"wellsfargo.com"};
    }));
    app.inspect("password-carried-sites");
    app.open("Return", checker);
    BOOST_TEST(app.shows("Policy in use: wellsfargo.com"));
}

BOOST_AUTO_TEST_SUITE_END()
