#include "controller/audit/commands.h"
#include "controller/game/commands.h"
#include "controller/password/commands.h"
#include "controller/pig_latin/commands.h"
#include "model/text/accents.h"
#include "model/text/unicode.h"
#include "tests/gui/game/game_window.h"
#include "tests/support/range_server.h"

using namespace parlor;
using namespace parlor::test;

namespace {

/// The English from which a text of the pseudo-language was made.
std::string english_of(const std::string& pseudo) {
    std::u32string letters = with_accents_apart(to_code_points(pseudo));
    std::erase_if(letters, [](char32_t letter) { return letter == U'ø' || (letter >> 8) == 0x3; });
    return to_utf8(letters);
}

/// Parlor in the pseudo-language. Each step waits for some English, and then looks for faults.
/// `own_words` are those that the user typed, or that are examples of English.
class Tour : public App {
public:
    Tour(const Profile& profile, const std::vector<std::string>& arguments,
         std::string own_words = {}, const std::string& range_url = "none")
        : App(profile, arguments,
              {"LC_PATH=" CATALOGS, "LANGUAGE=vo", "PARLOR_RANGE_URL=" + range_url}),
          own_words_(std::move(own_words)) {
        look("start");
    }

    void step(const std::string& keys, const std::string& english) {
        press(keys);
        BOOST_TEST_INFO(keys << " should show " << english);
        BOOST_REQUIRE(eventually([&](Window shown) {
            for (Control& control : shown.controls) {
                control.name = english_of(control.name);
                control.text = english_of(control.text);
            }
            return english_of(shown.title) == english || shown.shows(english);
        }));
        look(english);
    }

    /// Opens a dialog, and closes it again.
    void visit(const std::string& keys) {
        const std::string title = window().title;
        press(keys);
        BOOST_TEST_INFO(keys << " should open a dialog");
        BOOST_REQUIRE(eventually([&](const Window& shown) { return shown.title != title; }));
        look(english_of(window().title));
        press("Escape");
        BOOST_REQUIRE(is_active(title));
    }

    /// Those of every command that has a shortcut and an ellipsis, and the help.
    void visit_dialogs(const WindowText& window) {
        for (const CommandRow& command : window.commands) {
            if (command.label.ends_with("…") && !command.shortcut.empty()) {
                const bool is_function_key = command.shortcut.starts_with('F');
                visit(is_function_key ? command.shortcut : ascii_lower_case(command.shortcut));
            }
        }
        visit("F1");
    }

private:
    void look(const std::string& state) {
        Outcome faults;
        // A window takes a moment to lay itself out.
        const bool is_sound = wait_for(
            [&] {
                faults = run({"/usr/bin/python3", "-B", FIND_FAULTS, own_words_});
                return faults.exit_code == 0 && faults.output.empty();
            },
            5);
        BOOST_CHECK_MESSAGE(is_sound, state << ":\n" << faults.output << faults.errors);
        const std::string& test = boost::unit_test::framework::current_test_case().p_name;
        inspect(fmt::format("pseudo-{}-{:02}", test, ++looks_));
    }

    std::string own_words_;
    int looks_ = 0;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(language, Profile)

BOOST_AUTO_TEST_CASE(home) {
    Tour tour(*this, {});
    tour.visit("F1");
    tour.visit("F2");
    tour.visit("alt+h a");
}

BOOST_AUTO_TEST_CASE(games) {
    save_round(*this);
    Tour tour(*this, {"game"});
    tour.step("5 0 0 Return", "Too High");
    tour.visit("ctrl+g");
    tour.step("4 3 7 Return", "New Champion");
    tour.step("Escape", "You Guessed it");
    tour.visit_dialogs(game::window_text());
    tour.step("ctrl+t", "Top ten");
    tour.visit("alt+r");
    tour.step("Escape", "You Guessed it");
    tour.step("alt+6 alt+s ctrl+h", "Try");
    tour.step("alt+7", "four different digits");
    tour.step("alt+s 0 1 2 2 Return", "No Digit Twice");
}

BOOST_AUTO_TEST_CASE(translator) {
    Tour tour(
        *this, {"translate"},
        "pig igpay ig gpi ay appleway ueenqay three ee thr Three little pigs ate apples Eethray "
        "ittlelay igspay ateway applesway");
    tour.step("p i g Return", "igpay");
    tour.visit_dialogs(pig_latin::window_text());
    tour.step("ctrl+r", "English");
    tour.paste(std::string(200, '7'));
    tour.visit("ctrl+w");
}

BOOST_AUTO_TEST_CASE(checker) {
    write_bytes(settings_file(), "[password]\npolicy=Банк\n"
                                 "[password/policies/1]\nname=Банк\nrules=minlength: 8;\n");
    RangeServer server;
    server.fault("page");
    Tour tour(*this, {"password"}, "NIST SP Oo Il minlength maxlength allowed ascii printable",
              server.url());
    tour.step("1", "Change it");
    tour.visit_dialogs(password::window_text());
    tour.step("ctrl+e", "Policies");
    tour.visit("alt+d");
    tour.step("Escape", "Policy in use");
    tour.step("ctrl+shift+s alt+p End 2 3 Return", "Password Too Short");
    tour.step("Escape", "Minimum Password Length");
    tour.paste("Пароль-1987-123456");
    tour.step("Return", "Position");
    tour.step("ctrl+shift+n", "NIST");
    tour.step("ctrl+shift+b", "Check for Breaches");
    tour.step("alt+o", "not a list of hashes");
}

BOOST_AUTO_TEST_CASE(password_audit) {
    write_bytes(*this / "1.csv", "name,url,username,password\n"
                                 "Почта,https://почта.рф/,аня,123456\n"
                                 "Банк,https://банк.рф/,аня,123456\n"
                                 "Карта,,,7391\n");
    { const Tour with_no_export(*this, {"audit"}); }
    const RangeServer server;
    Tour tour(*this, {"audit", *this / "1.csv"}, "csv NIST SP", server.url());
    tour.step("ctrl+f Return", "need a new password");
    tour.visit_dialogs(audit::window_text());
    tour.visit("alt+f d");
    tour.visit("alt+f p");
    tour.step("ctrl+g", "Copied");
    tour.visit("ctrl+w");
}

/// With no catalog the words stay English, but a number is shown and read in the locale's way.
BOOST_AUTO_TEST_CASE(digits_are_grouped_as_the_locale_groups_them) {
    save_round(*this, {}, "hard 4370");
    GameWindow game(*this, {"LOCPATH=" CATALOGS, "LC_ALL=de_DE.UTF-8"});
    BOOST_TEST(game.shows("0 to 9.999"));
    game.guess("5.000");
    BOOST_TEST(game.shows("Still possible: 0 to 4.999 (5.000 numbers)"));
}

BOOST_AUTO_TEST_SUITE_END()
