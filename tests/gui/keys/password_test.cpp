// Every shortcut in each state of the password tools. In the fullest state, each is pressed in
// every kind of control that can have the focus.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

namespace {

std::map<std::string, Effect> with_any_password() {
    const Effect toggles_hide = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually([&](const Window& now) {
            return now.control("Hide").checked != before.control("Hide").checked;
        }));
    }};
    return {{"Ctrl+G", shows("Generated with")},
            {"Ctrl+Shift+P", shows("Generated with")},
            {"Ctrl+O", opens("Import Policy")},
            {"Ctrl+Shift+G", opens("Generator Options")},
            {"Ctrl+H", toggles_hide},
            {"Ctrl+Shift+S", shows("Policy in use: Standard")},
            {"Ctrl+Shift+N", shows("Policy in use: NIST")},
            {"Ctrl+N", shows("Policy in use: NIST")},
            {"Ctrl+E", opens("Policies")},
            {"Ctrl+R", opens("Site Rules")},
            {"Ctrl+B", opens("Breach File")}};
}

} // namespace

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(with_no_password) {
    ShortcutTrial{"password",
                  "",
                  by("", "", "Password"),
                  with({{"Ctrl+K", opens("Password Too Short")}}, with_any_password()),
                  {"Password"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_a_password) {
    ShortcutTrial{"password",
                  "",
                  by("Quartz-jumble-91", "", "Quartz-jumble-91"),
                  with({{"Ctrl+K", shows("Every criterion")}, {"Ctrl+Shift+C", shows("Copied")}},
                       with_any_password()),
                  {"Password", "Hide", "Policy in use"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_a_generated_password_and_a_policy_of_ones_own) {
    const Effect generates = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually([&](const Window& now) {
            return now.control("Password").text != before.control("Password").text;
        }));
    }};
    ShortcutTrial{"password",
                  "[password]\npolicy=Bank\n[password/policies/1]\nname=Bank\nrules=minlength: 6\n",
                  by("mine", "ctrl+g ctrl+n ctrl+n ctrl+n", "Policy in use: Bank"),
                  with({{"Ctrl+K", shows("Every criterion")},
                        {"Ctrl+G", generates},
                        {"Ctrl+Shift+P", generates},
                        {"Ctrl+Z", fills("Password", "mine")},
                        {"Ctrl+Shift+C", shows("Copied")},
                        {"Ctrl+N", shows("Policy in use: Standard")},
                        {"Ctrl+S", opens("Export Policy")}},
                       with_any_password()),
                  {"Length"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_no_export) {
    ShortcutTrial{
        "audit",
        "",
        by("", "", "How to export"),
        {{"Ctrl+O", opens("Open an Export")}, {"Ctrl+B", opens("Choose the Breach File")}},
        {"How to export"}}
        .run();
}

BOOST_AUTO_TEST_SUITE_END()
