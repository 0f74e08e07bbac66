#include "model/game/guesses/stretches.h"
#include "model/game/rules/lie_solver.h"
#include "tests/model/game/follow_hints.h"
#include "tests/model/game/playing.h"

#include <set>

using namespace parlor;
using namespace parlor::test;

namespace {

constexpr GameMode classic_lie{GameKind::lie, Difficulty::classic};

/// The game by brute force, sharing no idea with the solver: for each number the lies that it
/// would take, where 2 is too many, and every guess tried, repeats included.
class BruteForce {
public:
    using Lies = std::vector<int>;

    static Lies after(Lies lies, int guess, Verdict verdict) {
        for (int number = 0; number < std::ssize(lies); ++number) {
            const bool fits = verdict == Verdict::too_low ? guess < number : guess > number;
            int& count = lies[static_cast<std::size_t>(number)];
            count = number == guess ? 2 : std::min(2, count + (fits ? 0 : 1));
        }
        return lies;
    }

    bool wins_with(const Lies& lies, int guess, int attempts) {
        return can_win(after(lies, guess, Verdict::too_low), attempts - 1) &&
               can_win(after(lies, guess, Verdict::too_high), attempts - 1);
    }

    bool can_win(const Lies& lies, int attempts) {
        const bool none_left = std::ranges::count(lies, 2) == std::ssize(lies);
        if (none_left || attempts == 0) {
            return none_left;
        }
        const std::pair key(lies, attempts);
        if (!known_.contains(key)) {
            bool wins = false;
            for (int guess = 0; guess < std::ssize(lies) && !wins; ++guess) {
                wins = wins_with(lies, guess, attempts);
            }
            known_[key] = wins;
        }
        return known_[key];
    }

private:
    std::map<std::pair<Lies, int>, bool> known_;
};

} // namespace

BOOST_AUTO_TEST_SUITE(one_lie)

BOOST_AUTO_TEST_CASE(only_the_drawn_turn_lies_and_a_right_guess_wins_even_then) {
    Round round(classic_lie, {437, 2});
    BOOST_CHECK(round.guess(Guess::of(500)) == Verdict::too_high);
    BOOST_TEST(!round.lie());
    Round lucky = round;
    BOOST_CHECK(lucky.guess(Guess::of(437)) == Verdict::correct);
    BOOST_TEST(!lucky.lie());
    BOOST_CHECK(round.guess(Guess::of(250)) == Verdict::too_high);
    BOOST_CHECK(round.guess(Guess::of(250)) == Verdict::too_low);
    BOOST_TEST(round.lie().value() == 1U);
}

BOOST_AUTO_TEST_CASE(the_line_parts_what_is_true_from_what_takes_a_lie) {
    Round round(classic_lie, {437});
    for (const int guess : {500, 250, 700, -5}) {
        round.guess(Guess::of(guess));
    }
    using enum NumberStretch::Standing;
    const std::vector<NumberStretch> expected = {{{0, 249}, possible_after_a_lie},
                                                 {{250, 250}, ruled_out},
                                                 {{251, 499}, possible},
                                                 {{500, 500}, ruled_out},
                                                 {{501, 699}, possible_after_a_lie},
                                                 {{700, 999}, ruled_out}};
    BOOST_CHECK(stretches_of({0, 999}, round.attempts(), true) == expected);
    BOOST_TEST(round.possibilities_after(4)->count() == 698);
}

BOOST_AUTO_TEST_CASE(perfect_play_covers_the_known_counts_so_no_fewer_attempts_suffice) {
    LieSolver solver;
    int attempts = 7;
    for (const int covered : {25, 43, 75, 133, 235, 423, 767}) {
        BOOST_TEST(solver.can_win({0, covered, 0}, attempts));
        BOOST_TEST(!solver.can_win({0, covered + 1, 0}, attempts));
        ++attempts;
    }
    BOOST_CHECK((limits_of({GameKind::lie, Difficulty::easy}) == GameLimits{{0, 99}, 10}));
    BOOST_CHECK((limits_of(classic_lie) == GameLimits{{0, 999}, 14}));
}

BOOST_AUTO_TEST_CASE(hints_win_against_every_number_and_every_lie) {
    for (const auto& [difficulty, count] :
         {std::pair{Difficulty::easy, 100 * 11}, {Difficulty::classic, 1000 * 15}}) {
        const GameMode mode{GameKind::lie, difficulty};
        std::vector<Round> rounds;
        for (int number = 0; number <= limits_of(mode).numbers.high; ++number) {
            for (int turn = 0; turn <= limits_of(mode).attempts; ++turn) {
                rounds.emplace_back(mode, RoundSecret{number, turn});
            }
        }
        std::map<int, int> outcomes;
        follow_hints(rounds, outcomes);
        BOOST_TEST(!outcomes.contains(0));
        BOOST_TEST(total_of(outcomes) == count);
    }
}

/// Every position of a game of 15 numbers and 6 attempts, which perfect play only just wins.
BOOST_AUTO_TEST_CASE(after_any_play_a_hint_keeps_a_win_that_can_be_forced) {
    constexpr GameLimits limits{{0, 14}, 6};
    BruteForce brute;
    std::set<std::pair<BruteForce::Lies, int>> seen;
    const std::function<void(const BruteForce::Lies&, const std::vector<Attempt>&)> visit =
        [&](const BruteForce::Lies& lies, const std::vector<Attempt>& attempts) {
            const int left = limits.attempts - static_cast<int>(attempts.size());
            const auto count = std::ssize(lies) - std::ranges::count(lies, 2);
            if (left == 0 || count == 0 || !seen.emplace(lies, left).second) {
                return;
            }
            const auto possible = lie_rules().possibilities(limits, attempts);
            BOOST_REQUIRE(possible->count() == count);
            BOOST_REQUIRE(brute.wins_with(lies, possible->best_guess(), left) ==
                          brute.can_win(lies, left));
            for (int guess = 0; guess <= limits.numbers.high; ++guess) {
                for (const Verdict verdict : {Verdict::too_low, Verdict::too_high}) {
                    std::vector<Attempt> more = attempts;
                    more.push_back({Guess::of(guess), verdict});
                    visit(BruteForce::after(lies, guess, verdict), more);
                }
            }
        };
    visit(BruteForce::Lies(15), {});
    BOOST_TEST(seen.size() > 1000U);
}

BOOST_FIXTURE_TEST_CASE(asking_again_costs_an_attempt_and_the_lie_survives_a_restart, Playing) {
    game->set_free_mistakes(true);
    game->set_game(GameKind::lie);
    next_draws = {437, 2};
    game->start();
    BOOST_CHECK((last_drawn_from == Range{0, 14}));
    BOOST_CHECK(game->submit("500").verdict == Verdict::too_high);
    restart();
    const Turn turn = game->submit("500");
    BOOST_CHECK(turn.verdict == Verdict::too_low);
    BOOST_TEST((turn.repeated && !turn.free));
}

BOOST_AUTO_TEST_SUITE_END()
