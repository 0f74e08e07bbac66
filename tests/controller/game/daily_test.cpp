#include "controller/game/daily_state.h"
#include "controller/game/shared_result.h"
#include "model/game/saving/saved_values.h"
#include "tests/controller/game/game_fixture.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::game;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(daily_rounds, GameFixture)

BOOST_AUTO_TEST_CASE(a_daily_round_shows_the_difficulty_that_it_is_played_at) {
    controller.run(Difficulty::easy);
    controller.run(Command::daily);
    BOOST_CHECK(shown.mode.difficulty == Difficulty::classic);
    BOOST_TEST(prompts.spoken.back().starts_with("Daily number for 2026-03-14"));
    submit("833");
    BOOST_CHECK(shown.mode.difficulty == Difficulty::easy);
}

BOOST_AUTO_TEST_CASE(giving_up_a_daily_asks_and_the_day_is_marked_once_it_is_done) {
    controller.run(Command::daily);
    controller.run(Command::give_up);
    BOOST_TEST((prompts.confirmations == 1 && shown.can_guess));
    prompts.agrees = true;
    controller.run(Command::give_up);
    BOOST_TEST(shown.search.detail.ends_with("still to be played."));
    BOOST_TEST((shown.daily_mark == "Not played today" && !shown.search.line.picked));
    controller.run(Command::daily);
    submit("833");
    BOOST_TEST(shown.daily_mark == "✓ Won today. Streak: 1 day");
    today = std::chrono::year(2026) / 3 / 15;
    controller.show();
    BOOST_TEST(shown.daily_mark == "Not played today. Streak: 1 day");
}

BOOST_AUTO_TEST_CASE(leaving_a_practice_daily_shows_the_chosen_difficulty) {
    controller.run(Difficulty::hard);
    controller.run(Command::daily);
    submit("833");
    controller.run(Command::replay_daily);
    submit("1");
    BOOST_TEST(shown.score_title == "Daily Classic");
    controller.run(Command::scores);
    BOOST_CHECK(view.scores.value().difficulty == Difficulty::classic);
    prompts.agrees = true;
    controller.run(Difficulty::hard);
    BOOST_TEST(shown.score_title == "Hard Score");
}

BOOST_AUTO_TEST_CASE(the_daily_result_can_be_copied_once_there_is_one) {
    controller.run(Command::daily);
    BOOST_TEST(!shown.commands.allows(Command::copy_result));
    submit("833");
    controller.run(Command::copy_result);
    BOOST_TEST(clipboard.text == "Parlor daily number 2026-03-14: 1/10\n🟩");
    BOOST_TEST(prompts.requests.empty());
    controller.run(Command::replay_daily);
    BOOST_TEST(shown.search.detail.ends_with("just for practice."));
}

BOOST_AUTO_TEST_CASE(a_finished_daily_is_there_after_a_restart_and_forfeits_no_round) {
    play_round({"500", "990", "833"}, Command::daily);
    FakeGameView later;
    Controller restarted(later, services, world());
    restarted.run(Command::start);
    restarted.edit_guess("100");
    restarted.run(Command::submit);
    restarted.run(Command::daily);
    const State& seen = later.state;
    BOOST_TEST(seen.search.headline == "You Guessed it in 3 attempts.");
    BOOST_TEST(seen.search.history.at(1) == "990  ▼ Too High – Poor");
    BOOST_TEST((seen.standing[0].value == "Won in 3" && seen.standing[1].value == "1 day"));
    BOOST_TEST((seen.offers_sharing && !seen.can_guess));
    restarted.run(Command::review);
    BOOST_TEST(later.review.value().rows.size() == 3U);
    restarted.run(Command::start);
    BOOST_TEST(seen.search.history.at(0) == "100  ▲ Too Low");
    BOOST_TEST(prompts.confirmations == 0);
}

BOOST_AUTO_TEST_CASE(a_daily_that_was_begun_is_in_play_here_and_at_home) {
    play_round({"1"}, Command::daily);
    BOOST_TEST(shown.daily_mark == "In play");
    BOOST_TEST(daily_invitations(store, today).at(0).note == "In play");
    BOOST_TEST(daily_invitations(store, today).at(1).note == "Not played today");
}

BOOST_AUTO_TEST_CASE(a_lost_day_is_not_ticked_here_or_at_home) {
    controller.run(GameKind::lie);
    play_round({"1"}, Command::daily);
    give_up();
    controller.run(Command::daily);
    BOOST_TEST((shown.daily_mark == "× Lost today" && shown.standing[0].value == "Lost"));
    BOOST_TEST(shown.search.headline == "You gave up.");
    const std::vector<Invitation> home = daily_invitations(store, today);
    BOOST_TEST((home.at(1).label == "Daily One Lie" && home.at(1).note == "× Lost today"));
    BOOST_TEST(home.at(2).note == "Not played today");
}

BOOST_AUTO_TEST_CASE(the_shared_squares_are_the_grades) {
    play_round({"500", "700", "990", "100", "833"}, Command::daily);
    controller.run(Command::copy_result);
    BOOST_TEST(clipboard.text == "Parlor daily number 2026-03-14: 5/10\n🟩🟨🟧🟥🟩");
    controller.run(GameKind::bulls);
    play_round({"0123", "0123"}, Command::daily);
    controller.run(Command::hint);
    give_up();
    controller.run(Command::copy_result);
    BOOST_TEST(clipboard.text ==
               "Parlor daily Bulls and Cows 2026-03-14: X/10 with a hint\n🟩🟥");
}

BOOST_AUTO_TEST_CASE(the_square_of_a_winning_guess_is_the_same_for_every_number) {
    for (int number = 0; number <= 999; ++number) {
        Round round(classic_mode, {number}, RoundKind::daily, today);
        round.guess(Guess::of(number));
        DailyRecord record;
        record.add(round);
        BOOST_REQUIRE(shared_result(record) == "Parlor daily number 2026-03-14: 1/10\n🟩");
    }
}

BOOST_AUTO_TEST_CASE(a_result_that_1_0_saved_takes_no_other_days_grades) {
    play_round({"833"}, Command::daily);
    store.update(
        [](Settings& saved) { saved.set_text(daily_result_key, "2026-03-15 1 won hinted"); });
    controller.run(Command::copy_result);
    BOOST_TEST(clipboard.text == "Parlor daily number 2026-03-15: 1/10 with a hint\n⬜");
}

BOOST_AUTO_TEST_SUITE_END()
