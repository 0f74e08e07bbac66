#include "model/game/round/guesser.h"
#include "model/game/round/review.h"
#include "model/game/scores/daily.h"

#include <boost/test/unit_test.hpp>

#include <set>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(rounds)

BOOST_AUTO_TEST_CASE(each_verdict_narrows_what_is_possible) {
    Round round(Difficulty::classic, 437);
    BOOST_CHECK(round.guess(Guess::of(500)) == Verdict::too_high);
    BOOST_CHECK(round.guess(Guess::of(250)) == Verdict::too_low);
    BOOST_CHECK(round.guess(Guess::of(-5)) == Verdict::too_low);
    BOOST_CHECK(round.guess({Guess::Kind::fraction}) == Verdict::not_whole);
    BOOST_CHECK((round.still_possible() == Range{251, 499}));
    BOOST_TEST(round.attempts_left() == 6);
}

/// Text reads as the number 0, which must not win when the secret is 0.
BOOST_AUTO_TEST_CASE(ten_misses_lose_and_the_tenth_attempt_can_still_win) {
    Round round(Difficulty::classic, 0);
    for (int miss = 0; miss < 9; ++miss) {
        BOOST_CHECK(round.guess({Guess::Kind::not_a_number}) == Verdict::not_a_number);
    }
    Round won = round;
    won.guess(Guess::of(0));
    BOOST_TEST(won.is_won());
    round.guess(Guess::of(1));
    BOOST_TEST((round.is_over() && !round.is_won()));
    BOOST_CHECK_THROW(round.guess(Guess::of(0)), std::logic_error);
}

/// A proof by play: all 1,000 Classic games, and every game of the other difficulties.
BOOST_AUTO_TEST_CASE(halving_wins_every_game_of_every_difficulty) {
    const std::array expected = {100, 1'000, 10'000, 1'000'000};
    for (const Difficulty difficulty : all_difficulties) {
        int wins = 0;
        int longest = 0;
        for (int secret = 0; secret <= rules_of(difficulty).numbers.high; ++secret) {
            Round round(difficulty, secret);
            for (Range possible = round.still_possible(); !round.is_over();) {
                const Guess guess = Guess::of(possible.middle());
                possible = narrowed(possible, {guess, round.guess(guess)});
            }
            wins += round.is_won() ? 1 : 0;
            longest = std::max(longest, round.attempts_used());
        }
        BOOST_TEST(wins == expected.at(static_cast<std::size_t>(difficulty)));
        BOOST_TEST(longest == rules_of(difficulty).attempts);
    }
}

BOOST_AUTO_TEST_CASE(a_review_weighs_each_guess_against_the_best_one) {
    Round round(Difficulty::classic, 437);
    for (const char* text : {"499", "10", "700", "oops", "400", "437"}) {
        round.guess(read_guess(text));
    }
    const std::vector<ReviewStep> steps = review(round);
    using enum GuessQuality;
    const std::array qualities = {best, off_centre, already_excluded, no_number, lucky, lucky};
    const std::array ruled_out = {501, 11, 0, 0, 390, 97};
    BOOST_REQUIRE(steps.size() == qualities.size());
    for (std::size_t index = 0; index < steps.size(); ++index) {
        BOOST_CHECK_MESSAGE(steps[index].quality == qualities.at(index), index);
        BOOST_TEST(steps[index].ruled_out == ruled_out.at(index));
    }
    BOOST_TEST(steps[1].best_guess == 249);
    BOOST_TEST(steps[1].best_rules_out == 250);
}

/// The values come from a separate implementation of MT19937-64. They must never change.
BOOST_AUTO_TEST_CASE(the_daily_number_is_fixed_by_the_date) {
    using std::chrono::year;
    BOOST_TEST(daily_number(year(2026) / 3 / 14) == 833);
    BOOST_TEST(daily_number(year(2026) / 3 / 15) == 483);
    BOOST_TEST(daily_number(year(2028) / 2 / 29) == 293);
    std::set<int> seen;
    for (int day = 20'000; day < 40'000; ++day) {
        seen.insert(daily_number(std::chrono::sys_days(std::chrono::days(day))));
    }
    BOOST_TEST((seen.size() == 1000 && *seen.begin() == 0 && *seen.rbegin() == 999));
}

BOOST_AUTO_TEST_CASE(a_shared_result_gives_nothing_away) {
    const Date date = std::chrono::year(2026) / 3 / 14;
    BOOST_TEST(shareable({date, 3, true, false}) == "Parlor daily number 2026-03-14: 3/10\n⬜⬜⬜");
    BOOST_TEST(shareable({date, 1, false, true}) ==
               "Parlor daily number 2026-03-14: X/10 with a hint\n⬜");
}

BOOST_AUTO_TEST_CASE(parlor_finds_any_number_within_the_attempts) {
    for (int secret = 0; secret <= 999; ++secret) {
        Guesser guesser({0, 999});
        while (const std::optional<int> guess = guesser.next_guess()) {
            guesser.answer(Round(Difficulty::classic, secret).judge(Guess::of(*guess)));
        }
        BOOST_REQUIRE(guesser.is_found() && guesser.answers().size() <= 10);
    }
}

/// The player has 700 in mind, and slips on the first answer.
BOOST_AUTO_TEST_CASE(a_wrong_answer_is_one_of_the_two_in_conflict) {
    Guesser guesser({0, 999});
    guesser.answer(Verdict::too_high);
    while (guesser.next_guess()) {
        BOOST_TEST(guesser.conflict().empty());
        guesser.answer(Verdict::too_low);
    }
    BOOST_CHECK((guesser.conflict() == std::vector<std::size_t>{0, guesser.answers().size() - 1}));
    guesser.take_back(0);
    BOOST_CHECK((guesser.still_possible() == Range{500, 999}));
}

BOOST_AUTO_TEST_CASE(an_answer_can_conflict_with_the_range_alone) {
    Guesser guesser({0, 99});
    while (guesser.next_guess()) {
        guesser.answer(Verdict::too_high);
    }
    BOOST_REQUIRE(guesser.conflict().size() == 1);
    BOOST_TEST(guesser.answers().at(guesser.conflict().front()).guess.number == 0);
}

BOOST_AUTO_TEST_SUITE_END()
