// Earlier releases and this one, installed over each other. The arguments are the installed
// program, the packages of 1.0, 1.1 and this release, and the settings of release 1.1.

#include "model/storage/settings_file.h"
#include "tests/gui/game/game_window.h"
#include "tests/gui/password/password_window.h"
#include "tests/install/wine_user.h"

using namespace parlor::test;

namespace {

enum class Release { first = 1, second, current };

void install(Release release) {
    const Outcome outcome =
        run({"tests/install/install_package.sh", suite_argument(static_cast<int>(release))});
    BOOST_REQUIRE_MESSAGE(outcome.exit_code == 0, outcome.errors);
}

std::shared_ptr<Profile> new_user() {
    return under_wine() ? std::make_shared<WineUser>() : std::make_shared<Profile>();
}

void quit(App& app) {
    app.press("ctrl+q");
    BOOST_REQUIRE(app.exits());
}

void win_and_leave_a_round(const Profile& user) {
    GameWindow game(user);
    BOOST_TEST(game.lacks("Best Accuracy")); // So this is 1.0.
    game.guess("500");
    game.guess("437");
    BOOST_REQUIRE(game.is_active("New Champion"));
    game.paste("Zoë");
    game.press("Return");
    BOOST_TEST(game.figure_is("Champion", "Zoë"));
    game.press("alt+s");
    BOOST_TEST(game.focused(guess_box));
    game.guess("2000");
    BOOST_TEST(game.shows("9 attempts left"));
    quit(game);
}

void save_a_policy_and_options(const Profile& user) {
    PasswordWindow app(user);
    app.open("ctrl+e", "Policies");
    app.fill("alt+m", "14");
    app.fill("alt+n", "Acme");
    app.open("alt+s", checker);
    app.open("ctrl+shift+g", "Generator Options");
    app.fill("alt+e", "xyz");
    app.fill("alt+l", "17");
    app.open("Return", checker);
    quit(app);
}

} // namespace

BOOST_AUTO_TEST_SUITE(upgrade)

BOOST_AUTO_TEST_CASE(all_that_1_0_saved_is_there_afterwards) {
    const auto user = new_user();
    install(Release::first);
    save_round(*user);
    win_and_leave_a_round(*user);
    save_a_policy_and_options(*user);

    install(Release::current);
    {
        GameWindow game(*user);
        BOOST_TEST(game.shows("Best Accuracy"));
        BOOST_TEST(game.figure_is("Champion", "Zoë"));
        BOOST_TEST(game.figure_is("Best Score", "2"));
        BOOST_TEST(game.shows("9 attempts left"));
        BOOST_TEST(game.shows("2,000"));
        quit(game);
    }
    PasswordWindow app(*user);
    BOOST_TEST(app.shows("Policy in use: Acme"));
    BOOST_TEST(app.holds("Minimum Password Length", "14"));
    app.press("ctrl+g");
    BOOST_TEST(app.lists(17));
    app.open("ctrl+shift+g", "Generator Options");
    BOOST_TEST(app.holds("Exclude", "xyz"));
    app.open("Escape", checker);
    quit(app);
}

BOOST_AUTO_TEST_CASE(all_that_1_1_saved_is_there_afterwards) {
    const auto user = new_user();
    install(Release::second);
    write_bytes(user->settings_file(), read_bytes(suite_argument(4)));
    {
        App game(*user, {"game"});
        BOOST_TEST(game.shows("8 attempts left"));
        game.press("9 0 1 2 Return");
        BOOST_TEST(game.shows("7 attempts left"));
        quit(game);
    }
    const parlor::Settings before =
        parlor::parse_settings(read_bytes(user->settings_file())).settings;

    install(Release::current);
    App app(*user, {"game"});
    BOOST_TEST(app.shows("7 attempts left"));
    app.press("alt+6 alt+1");
    BOOST_TEST(app.shows("Ada"));
    app.press("alt+5 alt+2");
    BOOST_TEST(app.shows("Zoë"));
    app.press("alt+7");
    BOOST_TEST(app.shows("7 attempts left"));
    app.press("ctrl+3");
    BOOST_TEST(app.shows("Policy in use: Acme"));
    app.press("ctrl+shift+i");
    BOOST_TEST(app.shows("Position 7"));
    quit(app);

    const parlor::Settings after =
        parlor::parse_settings(read_bytes(user->settings_file())).settings;
    for (const auto& [key, value] : before.all()) {
        BOOST_TEST_INFO(key);
        BOOST_TEST((key.starts_with("window/") || after.text(key) == value));
    }
}

BOOST_AUTO_TEST_CASE(saving_with_1_0_loses_nothing_of_1_1s) {
    const auto user = new_user();
    const std::string saved_by_1_1 = read_bytes(suite_argument(4));
    install(Release::first);
    write_bytes(user->settings_file(), saved_by_1_1);
    {
        GameWindow game(*user);
        BOOST_TEST(game.lacks("Best Accuracy"));
        game.press("alt+s");
        BOOST_TEST(game.focused(guess_box));
        game.guess("2000");
        game.press("ctrl+g");
        BOOST_TEST(game.shows("You gave up."));
        game.press("ctrl+2");
        BOOST_REQUIRE(game.is_active("Pig Latin – Parlor"));
        game.press("ctrl+l");
        quit(game);
    }
    save_a_policy_and_options(*user);

    parlor::Settings expected = parlor::parse_settings(saved_by_1_1).settings;
    const parlor::Settings now = parlor::parse_settings(read_bytes(user->settings_file())).settings;
    expected.set_number("scores/classic/played", 2);
    expected.set_number("scores/classic/streak", 0);
    expected.set_flag("translator/as_you_type", true);
    expected.set_text("password/policies/1/rules", "minlength: 14; allowed: ascii-printable;");
    for (const auto& [key, value] : expected.all()) {
        BOOST_TEST_INFO(key);
        BOOST_TEST(now.text(key).value_or("(missing)") == value);
    }
    BOOST_TEST(!exists(user->settings_file().concat(".damaged-1")));
}

BOOST_AUTO_TEST_SUITE_END()
