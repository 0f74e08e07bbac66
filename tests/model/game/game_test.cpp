#include "tests/model/game/playing.h"

using namespace parlor;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(games, Playing)

BOOST_AUTO_TEST_CASE(a_new_game_is_classic_and_draws_from_0_to_999) {
    game->start();
    BOOST_CHECK((last_drawn_from == Range{0, 999}));
    BOOST_TEST(game->round()->attempts_left() == 10);
}

BOOST_AUTO_TEST_CASE(only_an_empty_box_is_free_at_first) {
    game->start();
    for (const char* text : {"", "  ", "abc", "2.5", "500", "500"}) {
        game->submit(text);
    }
    BOOST_TEST(game->round()->attempts_used() == 4);
}

BOOST_AUTO_TEST_CASE(the_option_makes_typos_and_repeats_free) {
    game->set_free_mistakes(true);
    restart();
    game->start();
    for (const char* text : {"abc", "2.5", "500", "0500", "-1", "1000"}) {
        game->submit(text);
    }
    BOOST_TEST(game->round()->attempts_used() == 1);
    BOOST_CHECK(game->submit("500").verdict == Verdict::too_high);
    BOOST_TEST(!game->submit("600").free);
}

BOOST_AUTO_TEST_CASE(a_free_guess_does_not_give_the_lie_away) {
    game->set_free_mistakes(true);
    game->set_game(GameKind::lie);
    next_draws = {437, 1};
    game->start();
    BOOST_CHECK(game->submit("-1").verdict == Verdict::too_low);
    BOOST_CHECK(game->submit("0").verdict == Verdict::too_high);
}

BOOST_AUTO_TEST_CASE(the_review_marks_where_a_certain_win_was_lost) {
    for (const auto& [kind, guess, lost_at] : {std::tuple{GameKind::classic, 1, 0U},
                                               {GameKind::lie, 1, 0U},
                                               {GameKind::bulls, 9876, 5U}}) {
        Round round({kind, Difficulty::classic}, {123});
        while (!round.is_over()) {
            round.guess(Guess::of(guess));
        }
        const std::vector<ReviewStep> steps = review(round);
        BOOST_TEST(std::ranges::count(steps, true, &ReviewStep::lost_certain_win) == 1);
        BOOST_TEST(steps.at(lost_at).lost_certain_win);
    }
}

BOOST_AUTO_TEST_CASE(a_hinted_round_sets_no_record_even_after_a_restart) {
    game->start();
    BOOST_TEST(game->take_hint() == 500);
    restart();
    game->submit("437");
    BOOST_TEST(classic().wins() == 1);
    BOOST_TEST(classic().top_ten.empty());
}

BOOST_AUTO_TEST_CASE(a_round_in_play_is_resumed_and_a_finished_one_is_not) {
    game->set_difficulty(Difficulty::hard);
    game->start();
    game->submit("5000");
    game->submit("my secret");
    const Round before = *game->round();
    BOOST_TEST(store.read().text("rounds/slot1").value().find("secret") == std::string::npos);
    restart();
    BOOST_CHECK(game->round() == before);
    game->give_up();
    restart();
    BOOST_TEST(!game->round());
    BOOST_CHECK(game->difficulty() == Difficulty::hard);
}

BOOST_AUTO_TEST_CASE(only_one_copy_resumes_a_round_and_both_are_counted) {
    game->start();
    restart();
    Game other(store, world());
    BOOST_TEST((game->is_playing() && !other.is_playing()));
    win_in(other, 2);
    game->submit("437");
    BOOST_TEST(classic().played == 2);
}

BOOST_AUTO_TEST_CASE(the_rounds_of_two_copies_are_both_kept) {
    game->start();
    secret = 12;
    Game(store, world()).start();
    restart();
    BOOST_TEST(game->round()->secret() == 437);
    BOOST_TEST(Game(store, world()).round()->secret() == 12);
}

BOOST_AUTO_TEST_CASE(changing_difficulty_loses_a_round_in_play) {
    game->start();
    game->submit("500");
    game->set_difficulty(Difficulty::easy);
    BOOST_TEST(!game->is_playing());
    BOOST_TEST((classic().played == 1 && classic().wins() == 0));
}

BOOST_AUTO_TEST_CASE(a_round_with_no_guess_costs_nothing_and_the_last_one_stays_to_review) {
    win_in(*game, 3);
    game->start();
    game->give_up();
    game->start();
    game->set_difficulty(Difficulty::easy);
    BOOST_TEST((classic().played == 1 && classic().streak == 1));
    BOOST_TEST(game->last_finished().value().steps.size() == 3U);
    BOOST_TEST(!store.read().text("rounds/slot1"));
}

BOOST_AUTO_TEST_CASE(a_game_that_lacks_the_difficulty_plays_classic_and_the_choice_is_kept) {
    game->set_difficulty(Difficulty::expert);
    game->set_game(GameKind::lie);
    restart();
    BOOST_CHECK((game->mode() == GameMode{GameKind::lie, Difficulty::classic}));
    game->set_game(GameKind::classic);
    BOOST_CHECK(game->difficulty() == Difficulty::expert);
}

BOOST_AUTO_TEST_CASE(a_friends_number_has_its_own_range_and_counts_for_nothing) {
    game->set_game(GameKind::bulls);
    game->start_friends({1, 20}, 13);
    BOOST_TEST(game->submit("21").ruled_out);
    restart();
    BOOST_TEST(game->round()->attempts_left() == 4);
    BOOST_TEST(game->take_hint() == 11);
    BOOST_CHECK(game->submit("13").verdict == Verdict::correct);
    game->start_friends({-5, 5}, -5);
    game->submit("-5");
    BOOST_CHECK(classic() == Scores());
    for (const auto& [numbers, number] :
         {std::pair{Range{1, 20}, 21}, {{5, 5}, 5}, {{9, 1}, 5}, {{0, Guess::huge}, 5}}) {
        BOOST_TEST(!Round::of_a_friend(numbers, number, today));
    }
}

BOOST_AUTO_TEST_CASE(only_the_first_daily_try_counts_and_it_sets_no_record) {
    game->set_difficulty(Difficulty::expert);
    game->start_daily();
    BOOST_CHECK(game->round()->mode().difficulty == Difficulty::classic);
    game->submit("-1");
    game->submit("833");
    restart();
    game->start_daily();
    game->submit("833");
    BOOST_CHECK((game->daily_result() == DailyResult{today, 2, true, false}));
    BOOST_TEST(classic().played == 1);
    BOOST_TEST(classic().top_ten.empty());
}

BOOST_AUTO_TEST_CASE(two_copies_share_one_first_try_and_tomorrow_has_another) {
    game->start_daily();
    Game other(store, world());
    other.start_daily();
    BOOST_CHECK(other.round()->kind() == RoundKind::daily_practice);
    today = std::chrono::year(2026) / 3 / 15;
    BOOST_TEST(!other.is_playing_todays_number());
    other.start_daily();
    BOOST_CHECK(other.round()->kind() == RoundKind::daily);
}

BOOST_AUTO_TEST_CASE(a_date_that_goes_back_earns_no_second_daily_try) {
    game->start_daily();
    game->submit("-1");
    for (const int day : {13, 14}) {
        today = std::chrono::year(2026) / 3 / day;
        game->start_daily();
        BOOST_CHECK(game->round()->kind() == RoundKind::daily_practice);
    }
    today = std::chrono::year(2025) / 3 / 14;
    game->start_daily();
    BOOST_CHECK(game->round()->kind() == RoundKind::daily);
}

BOOST_AUTO_TEST_SUITE_END()
