#include "tests/model/game/playing.h"

using namespace parlor;
using namespace parlor::test;

namespace {

std::vector<GuessGrade> grades_for(Round round, const std::vector<int>& guesses) {
    for (const int guess : guesses) {
        round.guess(Guess::of(guess));
    }
    std::vector<GuessGrade> grades;
    for (const ReviewStep& step : review(round)) {
        grades.push_back(step.grade);
    }
    return grades;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(grades, Playing)

using enum GuessGrade;

BOOST_AUTO_TEST_CASE(a_grade_is_what_the_guess_was_sure_of_whatever_the_number) {
    for (const int number : {3, 437, 998}) {
        for (const auto& [guess, grade] : {std::pair{499, best},
                                           {500, best},
                                           {501, good},
                                           {400, good},
                                           {250, poor},
                                           {999, poor},
                                           {1000, wasted}}) {
            BOOST_TEST((grades_for(Round(classic_mode, {number}), {guess}).at(0) == grade), guess);
        }
    }
}

BOOST_AUTO_TEST_CASE(asking_again_is_wasted_only_where_no_answer_can_be_false) {
    BOOST_CHECK((grades_for(Round(classic_mode, {437}), {500, 500}) == std::vector{best, wasted}));
    BOOST_CHECK((grades_for(Round({GameKind::lie, Difficulty::classic}, {437}), {500, 500, -1}) ==
                 std::vector{best, poor, wasted}));
    BOOST_CHECK((grades_for(Round({GameKind::bulls, Difficulty::classic}, {123}), {9876, 9876}) ==
                 std::vector{best, wasted}));
}

BOOST_AUTO_TEST_CASE(the_hints_of_every_game_are_wholly_accurate) {
    for (const GameKind kind : all_games) {
        for (unsigned day = 1; day <= 20; ++day) {
            Round round({kind, Difficulty::classic},
                        daily_secret(kind, today.year() / today.month() / std::chrono::day(day)));
            while (!round.is_over()) {
                round.guess(Guess::of(round.take_hint()));
            }
            BOOST_TEST(accuracy_of(review(round)) == 100);
            BOOST_TEST(review(round).back().left == 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_best_accuracy_is_of_wins_without_a_hint) {
    const auto play = [&](std::initializer_list<const char*> guesses, bool hinted) {
        secret = 250;
        game->start();
        if (hinted) {
            game->take_hint();
        }
        for (const char* guess : guesses) {
            game->submit(guess);
        }
        return game->last_finished().value().most_accurate;
    };
    BOOST_TEST(play({"500", "oops", "250"}, false));
    BOOST_TEST(game->scores().best_accuracy.value() == 66);
    BOOST_TEST(!play({"500", "250"}, true));
    BOOST_TEST(!play({"500", "500", "250"}, false));
    BOOST_TEST(play({"500", "250"}, false));
    BOOST_TEST(game->scores().best_accuracy.value() == 100);
    book.reset(game->mode());
    BOOST_TEST(!game->scores().best_accuracy);
}

BOOST_AUTO_TEST_SUITE_END()
