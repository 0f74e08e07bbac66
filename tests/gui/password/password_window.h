#pragma once

#include "tests/gui/driver/app.h"

namespace parlor::test {

inline const std::string checker = "Password Checker – Parlor";

/// Parlor, opened on the password window.
class PasswordWindow : public App {
public:
    explicit PasswordWindow(const Profile& profile,
                            const std::vector<std::string>& environment = {})
        : App(profile, {"password"}, environment) {
        BOOST_TEST_REQUIRE(is_active(checker));
    }

    /// Goes to a box by its hot key and types over what it holds.
    void fill(const std::string& keys, const std::string& text) {
        press(keys + " End shift+Home BackSpace");
        if (!text.empty()) {
            type(text);
        }
    }

    void open(const std::string& keys, const std::string& title) {
        press(keys);
        BOOST_TEST_REQUIRE(is_active(title));
    }

    /// Reads a message box, and closes it.
    void dismiss(const std::string& title, const std::string& text) {
        BOOST_TEST_REQUIRE(is_active(title));
        BOOST_TEST(shows(text));
        open("Return", checker);
    }

    [[nodiscard]] Answer lists(std::size_t characters) {
        return eventually(
            [&](const Window& now) { return now.items("Characters").size() == characters; });
    }

    [[nodiscard]] std::string password() { return window().control("Password").text; }
};

} // namespace parlor::test
