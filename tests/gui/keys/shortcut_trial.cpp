#include "tests/gui/keys/shortcut_trial.h"

#include <boost/algorithm/string/case_conv.hpp>

#include <optional>
#include <set>

namespace parlor::test {
namespace {

std::string focus_in(const Window& window) {
    const auto focused = std::ranges::find_if(window.controls, [](const Control& control) {
        return control.focused && control.role != Role::item;
    });
    if (focused != window.controls.end()) {
        return focused->name;
    }
    // GTK gives a drop-down's focus to a part of it that cannot be read.
    const auto choice = std::ranges::find(window.controls, Role::choice, &Control::role);
    return choice != window.controls.end() ? choice->name : "";
}

/// Reading a window is slow, so these take it as it was last read, and return it as it is.
Window tab_onward(App& app, const Window& before) {
    Window after;
    app.press("Tab");
    BOOST_REQUIRE(app.eventually([&](const Window& now) {
        // The focus may move while the window is being read, so it must be seen twice.
        const bool settled = focus_in(std::exchange(after, now)) == focus_in(now);
        return settled && focus_in(now) != focus_in(before) && !focus_in(now).empty();
    }));
    return after;
}

Window move_focus_to(App& app, Window window, const std::string& control) {
    constexpr int most_controls = 30;
    for (int tabs = 0; focus_in(window) != control; ++tabs) {
        BOOST_REQUIRE_MESSAGE(tabs < most_controls, "Tab never reaches " << control);
        window = tab_onward(app, window);
    }
    return window;
}

/// All that a command could change, and moving the focus does not.
std::string contents_of(const Window& window) {
    std::string contents = window.title;
    for (const Control& control : window.controls) {
        const bool is_status_bar = &control == &window.controls.back();
        if (control.role != Role::other && control.role != Role::choice && !is_status_bar) {
            contents += "\n" + control.name + "=" + control.text + (control.checked ? " ✓" : "");
        }
    }
    return contents;
}

void check_nothing_happened(App& app, const Window& before) {
    // Tab is answered only after the shortcut has been.
    BOOST_TEST(contents_of(tab_onward(app, before)) == contents_of(before));
    app.press("shift+Tab");
    BOOST_REQUIRE(
        app.eventually([&](const Window& now) { return focus_in(now) == focus_in(before); }));
}

Effect opens_window(const std::string& title) {
    return {[title](App& app, const Window& before) {
                if (title == before.title) {
                    return check_nothing_happened(app, before);
                }
                BOOST_TEST_REQUIRE(app.is_active(title));
                app.press("ctrl+w");
                BOOST_TEST_REQUIRE(app.is_active(before.title));
            },
            true};
}

std::map<std::string, Effect> shared_effects() {
    return {{"Ctrl+W", exits()},
            {"Ctrl+Q", exits()},
            {"Ctrl+0", opens_window("Parlor")},
            {"Ctrl+1", opens_window("Guess the Number – Parlor")},
            {"Ctrl+2", opens_window("Pig Latin – Parlor")},
            {"Ctrl+3", opens_window("Password Checker – Parlor")},
            {"Ctrl+4", opens_window("Audit – Parlor")},
            {"F1", opens("How It Works")},
            {"F2", opens("Keyboard Shortcuts")}};
}

std::string as_pressed(const std::string& shortcut) {
    if (shortcut == "Ctrl++" || shortcut == "Ctrl+-") {
        return shortcut.ends_with('+') ? "ctrl+plus" : "ctrl+minus";
    }
    if (shortcut.find('+') != std::string::npos) {
        return boost::to_lower_copy(shortcut);
    }
    return shortcut == "Esc" ? "Escape" : shortcut;
}

/// Parlor in the trial's state. Under GTK's Emacs keys, its boxes and lists have a use of their own
/// for most Ctrl keys.
struct Prepared {
    explicit Prepared(const ShortcutTrial& trial) {
        write_bytes(profile.settings_file(), trial.settings);
        write_bytes(profile / "gtk-3.0/settings.ini", "[Settings]\ngtk-key-theme-name=Emacs\n");
        trial.prepare(app.emplace(profile, std::vector{trial.tool}));
    }

    Profile profile;
    std::optional<App> app;
};

/// Enter, Tab, the arrows and a box's own keys are left out, as what they do depends on the focus.
std::set<std::string> listed_shortcuts(const ShortcutTrial& trial) {
    Prepared parlor(trial);
    App& app = *parlor.app;
    app.press("F2");
    BOOST_TEST_REQUIRE(app.shows("Ctrl+Q"));
    const std::vector<std::string> cells = app.window().items("Keyboard Shortcuts");
    std::set<std::string> shortcuts;
    for (std::size_t cell = 0; cell < cells.size(); cell += 2) {
        if (!cells[cell].ends_with("Enter") && cells[cell] != "Arrows") {
            shortcuts.insert(cells[cell]);
        }
    }
    for (const char* of_a_box : {"Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X"}) {
        shortcuts.erase(of_a_box);
    }
    return shortcuts;
}

void press_each(const ShortcutTrial& trial, const std::map<std::string, Effect>& effects,
                const std::string& focus) {
    std::optional<Prepared> parlor;
    for (const auto& [shortcut, effect] : effects) {
        BOOST_TEST_INFO_SCOPE(shortcut << " in " << focus);
        App& app = *(parlor ? *parlor : parlor.emplace(trial)).app;
        const Window before = move_focus_to(app, app.window(), focus);
        app.press(as_pressed(shortcut));
        effect.check(app, before);
        if (!effect.restores) {
            parlor.reset();
        }
    }
}

} // namespace

Effect opens(const std::string& title) {
    return {[title](App& app, const Window& before) {
                BOOST_TEST_REQUIRE(app.is_active(title));
                app.press("Escape");
                BOOST_TEST_REQUIRE(app.is_active(before.title));
            },
            true};
}

Effect exits() {
    return {[](App& app, const Window&) { BOOST_TEST(app.exits()); }};
}

Effect shows(const std::string& text) {
    return {[text](App& app, const Window& before) {
        BOOST_TEST(!before.shows(text));
        BOOST_TEST(app.shows(text));
    }};
}

Effect fills(const std::string& box, const std::string& text) {
    return {[box, text](App& app, const Window&) { BOOST_TEST(app.holds(box, text)); }};
}

std::function<void(App&)> by(const std::string& text, const std::string& keys,
                             const std::string& sign) {
    return [=](App& app) {
        if (!text.empty()) {
            BOOST_TEST_REQUIRE(app.eventually([](const Window& now) {
                return now.control(focus_in(now)).role == Role::text_box;
            }));
            app.type(text);
        }
        if (!keys.empty()) {
            app.press(keys);
        }
        BOOST_TEST_REQUIRE(app.shows(sign));
    };
}

void ShortcutTrial::run() const {
    for (const std::string& focus : focuses) {
        press_each(*this, effects, focus);
    }
}

void ShortcutTrial::run_with_every_shortcut() const {
    std::map<std::string, Effect> expected = effects;
    expected.merge(shared_effects());
    const std::set<std::string> listed = listed_shortcuts(*this);
    for (const auto& [shortcut, effect] : expected) {
        BOOST_TEST(listed.contains(shortcut), shortcut << " is listed");
    }
    for (const std::string& shortcut : listed) {
        expected.try_emplace(shortcut, Effect{check_nothing_happened, true});
    }
    for (const std::string& focus : focuses) {
        press_each(*this, expected, focus);
        if (std::getenv("PARLOR_FIRST_FOCUS_ONLY") != nullptr) {
            break;
        }
        // Opening windows is slow, so in the other controls Ctrl+0 stands for all the digits.
        for (const char* digit : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"}) {
            expected.erase(digit);
        }
    }
}

} // namespace parlor::test
