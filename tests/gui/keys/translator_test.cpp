// Every shortcut of the translator, in each kind of control that can have the focus.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(with_an_edit_since_the_translation) {
    ShortcutTrial{"translate",
                  "",
                  by("old", "Escape p i g Return s", "pigs"),
                  {{"Ctrl+O", opens("Open a Text File")},
                   {"Ctrl+K", opens("Words to Leave Alone")},
                   {"Ctrl+T", fills("Pig Latin", "igspay")},
                   {"Ctrl+L", fills("Pig Latin", "igspay")},
                   {"Ctrl+S", opens("Save Translation")},
                   {"Ctrl+Shift+S", opens("Save Translation")},
                   {"Ctrl+F", opens("Find")},
                   {"Ctrl+G", opens("Find")},
                   {"Ctrl+Shift+T", opens("Save Text")},
                   {"Ctrl+P", opens("Print Preview")},
                   {"Ctrl+Shift+C", shows("Copied")},
                   {"Ctrl+R", fills("Pig Latin", "pigs")},
                   {"Ctrl+Z", fills("English", "")},
                   {"Esc", fills("English", "")}},
                  {"English", "Pig Latin", "Swap"}}
        .run_with_every_shortcut();
}

BOOST_AUTO_TEST_CASE(with_other_readings) {
    const Effect goes_to_the_word = {
        [](App& app, const Window&) { BOOST_TEST(app.focused("English")); }};
    ShortcutTrial{"translate",
                  "",
                  by("was", "Return ctrl+r End", "Read as"),
                  {{"F3", goes_to_the_word}, {"F4", fills("English", "was")}},
                  {"Pig Latin"}}
        .run();
}

BOOST_AUTO_TEST_SUITE_END()
