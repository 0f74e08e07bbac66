// Every shortcut in each state of the translator. In the fullest state, each is pressed in every
// kind of control that can have the focus.
#include "tests/gui/keys/shortcut_trial.h"

using namespace parlor::test;

namespace {

std::map<std::string, Effect> with_any_text() {
    return {{"Ctrl+O", opens("Open a Text File")}, {"Ctrl+K", opens("Words to Leave Alone")}};
}

} // namespace

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(with_no_text) {
    const Effect swaps = {[](App& app, const Window&) { BOOST_TEST(app.focused("Pig Latin")); }};
    ShortcutTrial{
        "translate",
        "",
        by("", "", "English"),
        with({{"Ctrl+T", shows("Please enter some text")}, {"Ctrl+R", swaps}}, with_any_text()),
        {"English"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_an_edit_since_the_translation) {
    ShortcutTrial{"translate",
                  "",
                  by("old", "Escape p i g Return s", "pigs"),
                  with({{"Ctrl+T", fills("Pig Latin", "igspay")},
                        {"Ctrl+L", fills("Pig Latin", "igspay")},
                        {"Ctrl+S", opens("Save Translation")},
                        {"Ctrl+Shift+T", opens("Save Text")},
                        {"Ctrl+P", opens("Print Preview")},
                        {"Ctrl+Shift+C", shows("Copied")},
                        {"Ctrl+R", fills("Pig Latin", "pigs")},
                        {"Ctrl+Z", fills("English", "")},
                        {"Esc", fills("English", "")}},
                       with_any_text()),
                  {"English", "Pig Latin", "Swap"}}
        .run();
}

BOOST_AUTO_TEST_CASE(with_other_readings) {
    const Effect goes_to_the_word = {
        [](App& app, const Window&) { BOOST_TEST(app.focused("English")); }};
    ShortcutTrial{"translate",
                  "",
                  by("was", "Return ctrl+r End", "Read as"),
                  with({{"F3", goes_to_the_word},
                        {"F4", fills("English", "was")},
                        {"Ctrl+S", opens("Save Translation")},
                        {"Ctrl+Shift+T", opens("Save Text")},
                        {"Ctrl+P", opens("Print Preview")},
                        {"Ctrl+Shift+C", shows("Copied")},
                        {"Ctrl+R", shows("as + way")},
                        {"Ctrl+Z", fills("English", "was")},
                        {"Esc", fills("Pig Latin", "")}},
                       with_any_text()),
                  {"Pig Latin"}}
        .run();
}

BOOST_AUTO_TEST_SUITE_END()
