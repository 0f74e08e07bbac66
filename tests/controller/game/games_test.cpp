#include "tests/controller/game/game_fixture.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::game;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(three_games, GameFixture)

BOOST_AUTO_TEST_CASE(a_verdict_names_its_guess_and_says_if_it_was_ruled_out) {
    play_round({"250"});
    BOOST_TEST((shown.search.subject == "250:" && shown.search.detail.empty()));
    submit("100");
    BOOST_TEST(
        prompts.spoken.back().starts_with("100: Too Low\nThat guess was already ruled out."));
    give_up();
    BOOST_TEST(shown.search.prompt == "I was thinking of a number, 0 to 999.");
    BOOST_TEST(shown.search.line.caption == "749 numbers were still possible");
}

BOOST_AUTO_TEST_CASE(one_lie_shows_both_possibilities_and_then_the_lie) {
    controller.run(GameKind::lie);
    BOOST_TEST(
        (shown.commands.allows(Difficulty::easy) && !shown.commands.allows(Difficulty::hard)));
    next_draws = {437, 2};
    play_round({"500", "250"});
    BOOST_TEST(shown.search.line.caption ==
               "If every answer was true: 0 to 249. If one was not: 251 to 499.");
    submit("250");
    BOOST_TEST(shown.search.detail == "You asked that again.");
    BOOST_TEST(shown.search.line.caption ==
               "One answer was false. Still possible: 0 to 249, 251 to 499 (499 numbers)");
    BOOST_TEST((shown.pips.filled == 11 && shown.pips.all == 14));
    submit("437");
    BOOST_TEST(shown.search.detail == "The lie was answer 2: 250 was not too high.");
    BOOST_TEST(shown.search.history.at(1) == "250  ▼ Too High (the lie)");
    BOOST_TEST(shown.score_title == "Normal One Lie Score");
    BOOST_TEST((shown.pips.filled == 10 && shown.attempts_left == "10 attempts left"));

    next_draws = {437, 9};
    play_round({"500", "437"});
    BOOST_TEST(shown.search.detail == "Every answer was true.");
}

/// So that a click can always hit the numbers that are left, however far apart they lie.
BOOST_AUTO_TEST_CASE(what_a_lie_leaves_possible_fills_a_good_part_of_the_line) {
    for (int number = 0; number <= 999; number += 111) {
        Round round({GameKind::lie, Difficulty::classic}, {number, 1 + number % 7});
        for (round.guess(Guess::of(500)); !round.is_over();
             round.guess(Guess::of(round.take_hint()))) {
            int open = 0;
            int whole = 0;
            const NumberLine line = search_of(round, "").line;
            for (const auto& [stretch, width] : line.pieces) {
                open += stretch.standing == NumberStretch::Standing::ruled_out ? 0 : width;
                whole += width;
            }
            BOOST_TEST((line.shown.contains(number) && 7 * open >= whole));
        }
    }
}

/// The possible number that is nearest to the middle of the line as it is drawn.
int middle_of(const NumberLine& line) {
    double to_middle = 0;
    for (const LinePiece& piece : line.pieces) {
        to_middle += piece.width / 2.0;
    }
    std::pair<double, int> nearest{1e12, 0};
    for (const auto& [stretch, width] : line.pieces) {
        const double each = 1.0 * width / stretch.numbers.size();
        for (int number = stretch.numbers.low; number <= stretch.numbers.high; ++number) {
            if (stretch.standing != NumberStretch::Standing::ruled_out) {
                nearest = std::min(
                    nearest, {std::max(std::abs(to_middle - each / 2) - each / 2, 0.0), number});
            }
            to_middle -= each;
        }
    }
    return nearest.second;
}

BOOST_AUTO_TEST_CASE(the_advice_for_one_lie_earns_good_or_better) {
    for (const Difficulty difficulty : difficulties_of(GameKind::lie)) {
        const auto [numbers, attempts] = limits_of({GameKind::lie, difficulty});
        for (int draw = 0; draw <= (difficulty == Difficulty::easy ? 43 : attempts); ++draw) {
            Round round({GameKind::lie, difficulty},
                        {draw * 317 % numbers.size(), draw % (attempts + 1)});
            while (!round.is_over()) {
                round.guess(Guess::of(middle_of(search_of(round, "").line)));
            }
            for (const ReviewStep& step : review(round)) {
                BOOST_TEST((step.grade <= GuessGrade::good),
                           round_value(round) << ": " << step.attempt.guess.number);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_advice_for_a_second_code_earns_good_or_better) {
    // One code for each answer that 0123 can get.
    for (const int code : {4567, 1456, 1045, 1204, 1230, 456, 245, 214, 231, 145, 134, 132, 124}) {
        Round first({GameKind::bulls, Difficulty::classic}, {code});
        first.guess(Guess::of(123));
        const auto fitting = first.possibilities_after(1);
        const GuessProspect best = fitting->prospect(fitting->best_guess());
        const auto progress = [](GuessProspect one) {
            return std::log((one.before + 1.0) / (one.at_worst + 1.0));
        };
        for (int second = 0; second <= 9999; ++second) {
            Round compared({GameKind::bulls, Difficulty::classic}, {123});
            if (is_wrong_form(compared.guess(Guess::of(second)))) {
                continue;
            }
            const Attempt& likeness = compared.attempts().back();
            if (code == 1230 ? likeness.cows == 4 : likeness.bulls == 1 && likeness.cows == 1) {
                BOOST_TEST_REQUIRE(progress(fitting->prospect(second)) >= 0.6 * progress(best),
                                   code << ", then " << second);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(bulls_and_cows_words_its_answers_and_explains_a_wrong_form) {
    controller.run(GameKind::bulls);
    secret = 0;
    play_round({"0219"});
    BOOST_TEST((shown.search.subject == "0219:" && shown.search.headline == "1 bull, 2 cows"));
    BOOST_TEST(shown.search.history.at(0) == "0219  ●▲▲ 1 bull, 2 cows");
    BOOST_TEST(shown.search.line.caption == "216 codes remain");
    BOOST_TEST(shown.board->rows.at(0).spoken == "Guess 1: 0 2 1 9. 1 bull, 2 cows");
    submit("0112");
    BOOST_TEST(shown.search.detail ==
               "The four digits of a code all differ. That cost no attempt.");
    BOOST_TEST((shown.guess == "0112" && shown.attempts_left == "9 attempts left"));
    submit("4561");
    BOOST_TEST(shown.search.headline == "0 bulls, 1 cow");
    BOOST_TEST(shown.search.detail == "", "it cannot be the code, but it tests new digits");
    give_up();
    BOOST_TEST(shown.search.detail == "The code was 0123.");
    BOOST_TEST((shown.board->rows.size() == 2 && !shown.board->typed));
}

BOOST_AUTO_TEST_CASE(digits_can_be_clicked_and_crossed_off) {
    controller.run(GameKind::bulls);
    controller.pick_digit('7');
    BOOST_TEST(shown.guess.empty());
    play_round({});
    for (const char digit : std::string("071729345")) {
        controller.pick_digit(digit);
    }
    BOOST_TEST(shown.guess == "0129");
    controller.cross_off(7);
    prompts.agrees = true;
    BOOST_TEST(shown.board->crossed_off[7]);
    controller.run(Command::hint);
    BOOST_TEST(shown.guess == "0123");
}

BOOST_AUTO_TEST_CASE(the_line_and_the_box_hold_the_same_pick) {
    play_round({"500"});
    controller.move_pick(1, 0);
    BOOST_TEST(shown.guess == "499", "the first arrow key picks a number that is possible");
    controller.edit_guess("43");
    BOOST_TEST(shown.search.line.picked.value() == 43);
    controller.move_pick(1, 0);
    controller.move_pick(0, 1);
    BOOST_TEST((shown.guess == "94" && prompts.spoken.back() == "94"));
    controller.move_pick(0, -2);
    BOOST_TEST(shown.guess == "0");
    controller.pick(437);
    controller.run(Command::submit);
    BOOST_TEST(shown.best_score == "2");
}

BOOST_AUTO_TEST_CASE(a_review_never_sets_another_best_beside_a_best_guess) {
    play_round({"499"});
    give_up();
    play_round({"1"});
    controller.run(Command::review);
    BOOST_TEST(view.review.value().rows.at(0).comment ==
               "No guess was better: it would leave 500 possibilities at most.");
    BOOST_TEST(view.review->summary.ends_with("Your accuracy was 100%."));
}

BOOST_AUTO_TEST_CASE(an_entry_says_whose_name_it_took_and_can_be_renamed) {
    prompts.answers = {"Ada", "Bo"};
    play_round({"437"});
    play_round({"500", "437"});
    BOOST_TEST(shown.search.news.ends_with("top ten, as Ada. F12 changes the name."));
    controller.run(Command::change_name);
    BOOST_TEST(shown.search.news.ends_with("top ten, as Bo. F12 changes the name."));
    BOOST_TEST(ScoreBook(store).scores(classic_mode).top_ten.at(1).name == "Bo");
}

BOOST_AUTO_TEST_CASE(a_friends_number_may_have_a_tiny_range_and_asks_no_name) {
    controller.run(Command::friends_number);
    BOOST_TEST(!shown.can_guess);
    view.friends_number = {{1, 3}, 3};
    controller.run(Command::friends_number);
    BOOST_TEST(shown.search.prompt == "Your friend is thinking of a number, 1 to 3.");
    submit("2");
    BOOST_CHECK((shown.search.line.shown == Range{1, 3}));
    submit("3");
    BOOST_TEST((prompts.requests.empty() && shown.best_score == "?"));
    BOOST_TEST(shown.status.starts_with("Press Ctrl+Shift+F to hide another number"));
}

BOOST_AUTO_TEST_CASE(a_point_may_group_thousands) {
    controller.run(Difficulty::expert);
    play_round({"500.000"});
    BOOST_TEST(shown.search.subject == "500,000:");
}

BOOST_AUTO_TEST_SUITE_END()
