#include "model/game/round/guesser.h"
#include "tests/model/game/playing.h"

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(rounds)

BOOST_AUTO_TEST_CASE(each_verdict_narrows_what_is_possible) {
    Round round(classic_mode, {437});
    BOOST_CHECK(round.guess(Guess::of(500)) == Verdict::too_high);
    BOOST_CHECK(round.guess(Guess::of(250)) == Verdict::too_low);
    BOOST_CHECK(round.guess(Guess::of(-5)) == Verdict::too_low);
    BOOST_CHECK(round.guess({Guess::Kind::fraction}) == Verdict::not_whole);
    BOOST_CHECK((round.still_possible() == Range{251, 499}));
    BOOST_TEST(round.attempts_left() == 6);
}

/// Text reads as the number 0, which must not win when the secret is 0.
BOOST_AUTO_TEST_CASE(ten_misses_lose_and_the_tenth_attempt_can_still_win) {
    Round round(classic_mode, {0});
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
    using enum Difficulty;
    for (const auto& [difficulty, games] :
         {std::pair{easy, 100}, {classic, 1'000}, {hard, 10'000}, {expert, 1'000'000}}) {
        int wins = 0;
        int longest = 0;
        for (int secret = 0; secret <= rules_of(difficulty).numbers.high; ++secret) {
            Round round({GameKind::classic, difficulty}, {secret});
            for (Range possible = round.still_possible(); !round.is_over();) {
                const Guess guess = Guess::of(possible.middle());
                possible = narrowed(possible, {guess, round.guess(guess)});
            }
            wins += round.is_won() ? 1 : 0;
            longest = std::max(longest, round.attempts_used());
        }
        BOOST_TEST(wins == games);
        BOOST_TEST(longest == rules_of(difficulty).attempts);
    }
}

BOOST_AUTO_TEST_CASE(a_review_weighs_each_guess_against_the_best_one) {
    Round round(classic_mode, {437});
    for (const char* text : {"499", "10", "700", "oops", "400", "437"}) {
        round.guess(read_guess(text));
    }
    const std::vector<ReviewStep> steps = review(round);
    const std::array ruled_out = {501, 11, 0, 0, 390, 97};
    BOOST_REQUIRE(steps.size() == ruled_out.size());
    for (std::size_t index = 0; index < steps.size(); ++index) {
        BOOST_TEST(steps[index].was_excluded == (index == 2));
        BOOST_TEST(steps[index].before - steps[index].left == ruled_out.at(index));
    }
    BOOST_TEST(steps[1].best_guess == 249);
}

BOOST_AUTO_TEST_CASE(parlor_finds_any_number_within_the_attempts) {
    for (int secret = 0; secret <= 999; ++secret) {
        Guesser guesser({0, 999});
        while (const std::optional<int> guess = guesser.next_guess()) {
            guesser.answer(Round(classic_mode, {secret}).guess(Guess::of(*guess)));
        }
        BOOST_REQUIRE(guesser.is_found() && guesser.answers().size() <= 10);
    }
}

BOOST_AUTO_TEST_CASE(an_answer_can_conflict_with_the_range_alone) {
    Guesser guesser({0, 99});
    while (guesser.next_guess()) {
        BOOST_TEST(guesser.conflict().empty());
        guesser.answer(Verdict::too_high);
    }
    BOOST_CHECK((guesser.conflict() == std::vector{guesser.answers().size() - 1}));
}

BOOST_AUTO_TEST_SUITE_END()
