#include "tests/model/game/follow_hints.h"
#include "tests/model/game/playing.h"

#include <set>

using namespace parlor;
using namespace parlor::test;

namespace {

constexpr GameMode bulls_mode{GameKind::bulls, Difficulty::classic};

/// A round whose code is 0123, the first that can be drawn.
struct PlayingBulls : Playing {
    PlayingBulls() {
        secret = 0;
        game->set_game(GameKind::bulls);
        game->start();
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(bulls_and_cows, PlayingBulls)

BOOST_AUTO_TEST_CASE(a_bull_is_in_its_place_and_a_cow_in_another) {
    for (const auto& [text, bulls, cows] :
         {std::tuple{"4567", 0, 0}, {"3210", 0, 4}, {"0 2 1 9", 1, 2}, {"０１２９", 3, 0}}) {
        const Attempt attempt = game->submit(text).attempt;
        BOOST_TEST((attempt.bulls == bulls && attempt.cows == cows), text);
    }
    BOOST_CHECK(game->submit(" 0123 ").verdict == Verdict::correct);
}

BOOST_AUTO_TEST_CASE(a_guess_of_the_wrong_form_costs_nothing) {
    for (const char* text : {"", "123", "01234", "12a4", "-123", "1.23", "+123", "1,234"}) {
        BOOST_TEST((game->submit(text).verdict == Verdict::not_four_digits), text);
    }
    for (const char* text : {"1123", "0012", "0000"}) {
        BOOST_TEST((game->submit(text).verdict == Verdict::repeated_digit), text);
    }
    BOOST_TEST(game->round()->attempts_left() == 10);
}

BOOST_AUTO_TEST_CASE(the_codes_that_remain_are_counted) {
    BOOST_TEST(!game->submit("4567").ruled_out);
    BOOST_TEST(!game->submit("4098").ruled_out, "it cannot be the code, but tests new digits");
    BOOST_TEST(game->submit("7654").ruled_out);
    BOOST_TEST(game->round()->possibilities_after(0)->count() == 10 * 9 * 8 * 7);
    BOOST_TEST(game->round()->possibilities_after(1)->count() == 6 * 5 * 4 * 3);
}

BOOST_AUTO_TEST_CASE(crossed_off_digits_are_saved_with_the_round) {
    game->submit("0456");
    game->cross_off(0, true);
    game->cross_off(7, true);
    game->cross_off(9, true);
    game->cross_off(7, false);
    const Round before = *game->round();
    restart();
    BOOST_CHECK(game->round() == before);
    BOOST_TEST(game->round()->crossed_off().to_string() == "1000000001");
}

BOOST_AUTO_TEST_CASE(hints_find_every_code_within_seven_attempts) {
    std::vector<Round> rounds;
    std::set<int> codes;
    for (int drawn = 0; drawn < 5040; ++drawn) {
        const auto chance = [drawn](Range /*places*/) { return drawn; };
        rounds.emplace_back(bulls_mode, bulls_rules().draw(limits_of(bulls_mode), chance));
        codes.insert(rounds.back().secret());
    }
    BOOST_CHECK((last_drawn_from == Range{0, 5039}));
    BOOST_TEST(codes.size() == 5040U);
    std::map<int, int> outcomes;
    follow_hints(rounds, outcomes);
    BOOST_TEST(!outcomes.contains(0));
    BOOST_TEST(outcomes.rbegin()->first == 7);
    BOOST_TEST(total_of(outcomes) == 5040);
}

BOOST_AUTO_TEST_CASE(the_hint_for_the_last_attempt_could_win) {
    for (int miss = 0; miss < 9; ++miss) {
        game->submit("0145");
    }
    BOOST_TEST(game->round()->possibilities_after(9)->includes(game->take_hint()));
}

BOOST_AUTO_TEST_SUITE_END()
