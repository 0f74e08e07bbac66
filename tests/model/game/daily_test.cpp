#include "tests/model/game/playing.h"

#include <fmt/format.h>

#include <set>

using namespace parlor;
using namespace parlor::test;

namespace {

struct PlayingDaily : Playing {
    void turn_to(int day) { today = std::chrono::year(2026) / 3 / day; }
    [[nodiscard]] int streak() const { return game->daily().streak.days_on(today); }

    void win_on(int day) {
        turn_to(day);
        game->start_daily();
        game->submit(fmt::format("{:04}", game->round()->secret()));
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(dailies, PlayingDaily)

/// The values come from a separate implementation of MT19937-64. They must never change.
BOOST_AUTO_TEST_CASE(each_game_has_a_secret_that_is_fixed_by_the_date) {
    const auto number_on = [](Date date) { return daily_secret(GameKind::classic, date).number; };
    BOOST_TEST(number_on(std::chrono::year(2028) / 2 / 29) == 293);
    BOOST_TEST(number_on(today) == 833);
    BOOST_CHECK((daily_secret(GameKind::lie, today) == RoundSecret{589, 3}));
    BOOST_CHECK((daily_secret(GameKind::bulls, today) == RoundSecret{7093}));
    turn_to(15);
    BOOST_TEST(number_on(today) == 483);
    BOOST_CHECK((daily_secret(GameKind::lie, today) == RoundSecret{353, 4}));
    BOOST_CHECK((daily_secret(GameKind::bulls, today) == RoundSecret{9046}));
    std::set<int> seen;
    for (int day = 20'000; day < 40'000; ++day) {
        seen.insert(number_on(std::chrono::sys_days(std::chrono::days(day))));
    }
    BOOST_TEST((seen.size() == 1000 && *seen.begin() == 0 && *seen.rbegin() == 999));
}

BOOST_AUTO_TEST_CASE(each_game_has_its_own_try_mark_and_streak) {
    for (const GameKind kind : all_games) {
        game->set_game(kind);
        BOOST_TEST((!game->is_daily_done() && streak() == 0));
        win_on(14);
        BOOST_TEST((game->is_daily_done() && streak() == 1));
        win_on(14);
        BOOST_CHECK(game->round()->kind() == RoundKind::daily_practice);
        BOOST_TEST(streak() == 1);
    }
    turn_to(15);
    BOOST_TEST(!game->is_daily_done());
}

BOOST_AUTO_TEST_CASE(a_streak_ends_with_a_missed_day_or_a_loss) {
    for (const int day : {1, 2, 3}) {
        win_on(day);
    }
    turn_to(4);
    BOOST_TEST(streak() == 3);
    turn_to(5);
    BOOST_TEST(streak() == 0);
    win_on(5);
    BOOST_TEST(streak() == 1);
    turn_to(6);
    game->start_daily();
    game->submit("-1");
    game->give_up();
    BOOST_TEST((streak() == 0 && game->is_daily_done()));
    BOOST_TEST(game->daily().streak.best == 3);
}

BOOST_AUTO_TEST_CASE(a_round_finished_after_midnight_counts_for_the_day_it_began) {
    win_on(13);
    turn_to(14);
    game->start_daily();
    turn_to(15);
    game->submit("833");
    BOOST_TEST(!game->is_daily_done());
    win_on(15);
    BOOST_TEST(streak() == 3);
}

BOOST_AUTO_TEST_CASE(a_daily_with_no_guess_stays_unseen_and_can_still_be_played) {
    win_on(13);
    turn_to(14);
    game->start_daily();
    game->give_up();
    BOOST_TEST(!game->round());
    BOOST_TEST((streak() == 1 && !game->is_daily_done() && game->scores().played == 1));
    win_on(13);
    BOOST_CHECK(game->round()->kind() == RoundKind::daily_practice);
    win_on(14);
    BOOST_TEST(streak() == 2);
}

BOOST_AUTO_TEST_SUITE_END()
