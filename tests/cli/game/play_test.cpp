#include "tests/cli/run_cli.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(play)

/// Each line is answered before the next is sent, as at a terminal.
BOOST_AUTO_TEST_CASE(halving_wins_a_round_and_nothing_is_saved) {
    const ScratchFolder home;
    const std::string folder = home.path().string();
    Process game({cli_program(), "play", "--difficulty", "hard"},
                 {"HOME=" + folder, "XDG_CONFIG_HOME=" + folder, "APPDATA=" + folder});
    BOOST_TEST(game.read_line().starts_with("I'm thinking of a number, 0 to 9,999."));
    int low = 0;
    int high = 9999;
    std::string verdict = "Too";
    while (verdict.starts_with("Too")) {
        const int guess = (low + high) / 2;
        game.write(std::to_string(guess) + "\r\n");
        BOOST_REQUIRE(game.read_line().starts_with("Your guess ("));
        verdict = game.read_line();
        if (verdict.starts_with("Too")) {
            (verdict == "Too Low" ? low : high) = verdict == "Too Low" ? guess + 1 : guess - 1;
            game.read_line();
        }
    }
    BOOST_TEST(verdict.starts_with("You Guessed it in "));
    BOOST_TEST(game.wait() == 0);
    BOOST_TEST(std::filesystem::is_empty(home.path()));
}

BOOST_AUTO_TEST_CASE(the_verdicts_are_those_of_the_window) {
    const Outcome outcome =
        run_cli({"play", "--difficulty", "easy"}, "\nabc\n2.5\n-5\n1,000\n?\n-1\n-2\n-3\n");
    std::size_t position = 0;
    for (const char* expected :
         {"7 attempts left", "Numbers Only", "7 attempts left", "Numbers Only", "6 attempts left",
          "Integers Only. Retry.", "Too Low", "Too High", "Try 50", "1 attempt left",
          "Out of attempts.\nThe number was "}) {
        position = outcome.output.find(expected, position);
        BOOST_REQUIRE_MESSAGE(position != std::string::npos, expected << " in " << outcome.output);
    }
}

BOOST_AUTO_TEST_CASE(the_end_of_input_gives_up_a_classic_round) {
    const Outcome outcome = run_cli({"play"});
    BOOST_TEST(outcome.exit_code == 0);
    BOOST_TEST(outcome.output.find("0 to 999.") != std::string::npos);
    BOOST_TEST(outcome.output.find("You gave up.\nThe number was ") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_unknown_difficulty_is_refused_with_the_choices) {
    const Outcome outcome = run_cli({"play", "--difficulty", "brutal"});
    BOOST_TEST(outcome.exit_code == 2);
    BOOST_TEST(outcome.errors.find("easy,classic,hard,expert") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(following_the_hints_wins_the_other_games) {
    for (const char* id : {"lie", "bulls"}) {
        Process game({cli_program(), "play", "--game", id});
        BOOST_TEST(game.read_line().starts_with("I'm thinking of "));
        const auto send = [&](const std::string& line) {
            game.write(line + "\n");
            BOOST_REQUIRE(game.read_line().starts_with("Your guess ("));
            return game.read_line();
        };
        for (std::string verdict; !verdict.starts_with("You Guessed it in ");) {
            const std::string hint = send("?");
            game.read_line();
            verdict = send(hint.substr(std::string_view("Try ").size()));
            if (verdict.starts_with("Too") || verdict.find(" bull") == 1) {
                game.read_line();
            }
        }
        BOOST_TEST(game.wait() == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_form_is_explained_and_a_lost_round_shows_its_secret) {
    const std::string bulls = run_cli({"play", "--game", "bulls"}, "12\n1122\n").output;
    for (const char* expected : {"exactly four digits", "all differ", "The code was "}) {
        BOOST_TEST(bulls.find(expected) != std::string::npos, expected);
    }
    BOOST_TEST(bulls.find("9 attempts left") == std::string::npos);
    const std::string lie =
        run_cli({"play", "--game", "lie", "--difficulty", "easy"}, "x\n").output;
    for (const char* expected : {"0 to 99.", "10 attempts left", "Every answer was true."}) {
        BOOST_TEST(lie.find(expected) != std::string::npos, expected);
    }
}

BOOST_AUTO_TEST_CASE(a_difficulty_that_the_game_lacks_is_refused_with_the_choices) {
    const Outcome outcome = run_cli({"play", "--game", "lie", "--difficulty", "hard"});
    BOOST_TEST((outcome.exit_code == 2 && outcome.output.empty()));
    BOOST_TEST(outcome.errors.find("easy, classic") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
