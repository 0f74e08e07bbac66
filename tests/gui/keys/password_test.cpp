// Every shortcut of the password tools, in each kind of control that can have the focus.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(with_a_password) {
    const Effect toggles_hide = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually([&](const Window& now) {
            return now.control("Hide").checked != before.control("Hide").checked;
        }));
    }};
    ShortcutTrial{"password",
                  "",
                  by("Quartz-jumble-91", "", "Quartz-jumble-91"),
                  {{"Ctrl+K", shows("Every criterion")},
                   {"Ctrl+Shift+C", shows("Copied")},
                   {"Ctrl+G", shows("Generated with")},
                   {"Ctrl+Shift+P", shows("Generated with")},
                   {"Ctrl+Shift+I", shows("for a PIN")},
                   {"Ctrl+Shift+W", shows("A Wi-Fi key")},
                   {"Ctrl+O", opens("Import Policy")},
                   {"Ctrl+Shift+G", opens("Generator Options")},
                   {"Ctrl+H", toggles_hide},
                   {"Ctrl+Shift+N", shows("Policy in use: NIST")},
                   {"Ctrl+E", opens("Policies")},
                   {"Ctrl+R", opens("Site Rules")},
                   {"Ctrl+Shift+B", opens("Check for Breaches")},
                   {"Ctrl+B", opens("Breach File")}},
                  {"Password", "Hide", "More…"}}
        .run_with_every_shortcut();
}

BOOST_AUTO_TEST_CASE(with_a_generated_password_and_a_policy_of_ones_own) {
    const Effect generates = {[](App& app, const Window& before) {
        BOOST_TEST(app.eventually([&](const Window& now) {
            return now.control("Password").text != before.control("Password").text;
        }));
    }};
    ShortcutTrial{"password",
                  "[password]\npolicy=Bank\n[password/policies/1]\nname=Bank\nrules=minlength: 6\n",
                  by("mine", "ctrl+g", "Generated with"),
                  {{"Ctrl+G", generates},
                   {"Ctrl+Z", fills("Password", "mine")},
                   {"Ctrl+Shift+S", shows("Policy in use: Standard")},
                   {"Ctrl+S", opens("Export Policy")}},
                  {"Generate"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_no_export) {
    ShortcutTrial{"audit",
                  "",
                  by("", "", "How to export"),
                  {{"Ctrl+O", opens("Open an Export")}, {"Ctrl+B", opens("Breach File")}},
                  {"How to export"}}
        .run_with_every_shortcut();
}

BOOST_AUTO_TEST_SUITE_END()
