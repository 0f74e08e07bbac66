#include "controller/audit/commands.h"
#include "controller/game/commands.h"
#include "controller/password/commands.h"
#include "controller/pig_latin/commands.h"
#include "model/text/unicode.h"
#include "tests/gui/game/game_window.h"
#include "tests/support/range_server.h"

using namespace parlor;
using namespace parlor::test;

namespace {

/// The pseudo-language, unless PARLOR_TOUR names a real one.
std::string toured_language() {
    const char* const code = std::getenv("PARLOR_TOUR");
    return code != nullptr ? code : "vo";
}

std::string toured_catalog() {
    return toured_language() == "vo" ? CATALOGS "/pseudo.po"
                                     : PO_FOLDER "/" + toured_language() + ".po";
}

/// The name or code of the key that is underlined in the label's translation.
std::string letter_of(const std::string& label) {
    const std::string catalog = read_bytes(toured_catalog());
    const std::size_t entry = catalog.find("\nmsgid \"" + label + "\"\n");
    BOOST_REQUIRE_MESSAGE(entry != std::string::npos, "there is no label " << label);
    const std::size_t mark = catalog.find('&', catalog.find("msgstr", entry));
    const char32_t letter = to_code_points(valid_utf8_start(catalog.substr(mark + 1, 4))).at(0);
    if (letter < 0x80) {
        return ascii_lower_case({static_cast<char>(letter)});
    }
    // Once there is a Russian layout, its key works under the Latin one too.
    BOOST_REQUIRE(run({"setxkbmap", "us,ru"}).exit_code == 0);
    constexpr std::u32string_view from_q = U"йцукенгшщзхъ  фывапролджэ   ячсмитьбю";
    constexpr std::size_t code_of_q = 24;
    return std::to_string(code_of_q + from_q.find(letter < U'а' ? letter + 0x20 : letter));
}

std::string alt(const std::string& label) {
    return "alt+" + letter_of(label);
}

/// Parlor in another language. Each step waits for the translation of some English, and then looks
/// for faults. `own_words` are those that the user typed, or that are examples of English.
class Tour : public App {
public:
    Tour(const Profile& profile, const std::vector<std::string>& arguments,
         std::string own_words = {}, const std::string& range_url = "none")
        : App(profile, arguments,
              {"LC_PATH=" CATALOGS, "LANGUAGE=" + toured_language(),
               "PARLOR_RANGE_URL=" + range_url}),
          own_words_(std::move(own_words)) {
        look();
    }

    void step(const std::string& keys, const std::string& english) {
        press(keys);
        look(english);
    }

    /// Opens a dialog, and closes it again.
    void visit(const std::string& keys) {
        const std::string title = window().title;
        press(keys);
        BOOST_TEST_INFO(keys << " should open a dialog");
        BOOST_REQUIRE(eventually([&](const Window& shown) { return shown.title != title; }));
        look();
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
    void look(const std::string& expected = {}) {
        Outcome faults;
        // A window takes a moment to lay itself out.
        const bool is_sound = wait_for(
            [&] {
                faults = run({"/usr/bin/python3", "-B", FIND_FAULTS, toured_catalog(), expected,
                              own_words_});
                return faults.exit_code == 0 && faults.output.empty();
            },
            toured_language() == "vo" ? 30 : 4);
        BOOST_CHECK_MESSAGE(is_sound, window().title << ":\n" << faults.output << faults.errors);
        const std::string& test = boost::unit_test::framework::current_test_case().p_name;
        inspect(fmt::format("{}-{}-{:02}", toured_language(), test, ++looks_));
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
    tour.visit(alt("&Help") + " " + letter_of("&About"));
}

BOOST_AUTO_TEST_CASE(games) {
    save_round(*this);
    Tour tour(*this, {"game"});
    tour.step("5 0 0 Return", "Too High");
    tour.visit("ctrl+shift+x");
    tour.visit("ctrl+h");
    tour.step("4 3 7 Return", "New Champion");
    tour.step("Escape", "You Guessed it");
    tour.visit_dialogs(game::window_text());
    tour.step("ctrl+t", "Top ten");
    tour.visit(alt("&Reset…"));
    tour.step("Escape", "You Guessed it");
    tour.step("alt+6 ctrl+d ctrl+h", "Try");
    tour.step("alt+7", "four different digits");
    tour.step("alt+s 0 1 2 2 Return", "No Digit Twice");
}

BOOST_AUTO_TEST_CASE(translator) {
    Tour tour(*this, {"translate"},
              "pig igpay ig gpi ay appleway way three ee thr Three little pigs ate apples Eethray "
              "ittlelay igspay ateway applesway");
    tour.step("p i g Return", "The word at the cursor");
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
    tour.visit(alt("&Delete…"));
    tour.step("Escape", "Policy in use");
    tour.step("ctrl+shift+s " + alt("&Password:") + " End 2 3 Return", "Password Too Short");
    tour.step("Escape", "Minimum Password Length");
    tour.paste("Пароль-1987-123456");
    tour.step("Return", "Position");
    tour.step("ctrl+shift+n", "At least");
    tour.step("ctrl+shift+b", "Check for Breaches");
    tour.step(alt("Check &Online"), "not a list of hashes");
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
    tour.visit(alt("&File") + " " + letter_of("&Delete the Exports…"));
    tour.visit(alt("&File") + " " + letter_of("Forget &Progress…"));
    tour.step("ctrl+g", "Copied");
    tour.visit("ctrl+w");
}

BOOST_AUTO_TEST_SUITE_END()
