#include "controller/game/friend_controller.h"
#include "controller/game/scores_controller.h"
#include "controller/game/swap_roles_controller.h"
#include "controller/game/words.h"
#include "tests/support/fake_services.h"
#include "tests/support/scripted_world.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::game;
using namespace parlor::test;

namespace {

struct ScoresFixture : ScriptedWorld, FakeServices {
    using Command = ScoresController::Command;

    FakeDialog<ScoresController> view;
    ScoresController controller{view, prompts, store};

    ScoresFixture() {
        Game game(store, world());
        win_in(game, 7);
        win_in(game, 3);
        game.start();
        game.submit("1");
        game.give_up();
        controller.choose({GameKind::classic, Difficulty::classic});
    }
};

struct SwapRolesFixture : FakeDialog<SwapRolesController>, FakeServices {
    using Command = SwapRolesController::Command;

    SwapRolesController controller{*this, prompts, Difficulty::easy};

    SwapRolesFixture() { controller.run(Command::start_again); }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(scores_controller, ScoresFixture)

BOOST_AUTO_TEST_CASE(the_figures_and_the_chart_are_given_in_words) {
    BOOST_CHECK((view.shown.top_ten.at(0) ==
                 std::vector<std::string>{"1", "3", "Anonymous", "2026-03-14"}));
    BOOST_TEST(view.shown.played == "3");
    BOOST_TEST(view.shown.win_rate == "67%");
    BOOST_TEST((view.shown.streak == "0" && view.shown.best_streak == "2"));
    BOOST_CHECK((view.shown.wins == std::vector{0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
    BOOST_TEST(view.shown.chart_in_words == "Chart: 1 win in 3 attempts, 1 win in 7 attempts");
}

BOOST_AUTO_TEST_CASE(another_game_shows_the_nearest_difficulty_that_it_has) {
    controller.choose({GameKind::lie, Difficulty::expert});
    BOOST_CHECK(view.shown.mode.difficulty == Difficulty::classic);
    BOOST_TEST((view.shown.top_ten.empty() && view.shown.wins.size() == 14U));
}

BOOST_AUTO_TEST_CASE(rounding_never_claims_all_or_none) {
    BOOST_TEST(words::percentage(999, 1000) == "99%");
    BOOST_TEST(words::percentage(1, 1000) == "1%");
    BOOST_TEST(words::percentage(0, 0) == "0%");
}

BOOST_AUTO_TEST_CASE(any_entry_can_be_renamed) {
    prompts.answers = {"Bo"};
    controller.select(1);
    controller.run(Command::rename);
    controller.select(2);
    controller.run(Command::rename);
    BOOST_TEST(prompts.requests.size() == 1U);
    BOOST_TEST(view.shown.top_ten.at(1).at(2) == "Bo");
}

BOOST_AUTO_TEST_CASE(resetting_asks_first) {
    controller.run(Command::reset);
    BOOST_TEST(view.shown.played == "3");
    prompts.agrees = true;
    controller.run(Command::reset);
    BOOST_TEST((view.shown.top_ten.empty() && !view.shown.commands.allows(Command::reset)));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(swap_roles_controller, SwapRolesFixture)

BOOST_AUTO_TEST_CASE(parlor_shows_how_it_halves) {
    BOOST_TEST(shown.search.headline == "Is it 50?");
    BOOST_TEST(shown.search.detail.ends_with("50 numbers below it, and 49 above."));
    controller.run(Command::too_low);
    controller.run(Command::correct);
    BOOST_TEST(shown.search.headline == "It is 75!");
    BOOST_TEST(prompts.spoken.size() == 3U);
    BOOST_TEST(prompts.spoken.at(1).starts_with("Is it 75?"));
    BOOST_TEST(!shown.commands.allows(Command::too_low));
}

BOOST_AUTO_TEST_CASE(a_conflict_is_named_and_either_answer_can_be_taken_back) {
    controller.run(Command::too_high);
    while (shown.commands.allows(Command::too_low)) {
        controller.run(Command::too_low);
    }
    BOOST_TEST(
        shown.search.detail.starts_with("You said that 50 is too high and that 49 is too low"));
    BOOST_TEST(shown.search.history.front() == "50  ▼ Too High (conflict)");
    BOOST_CHECK(shown.next == Command::take_back);
    controller.select(0);
    controller.run(Command::take_back);
    BOOST_TEST(shown.search.headline == "Is it 75?");
}

BOOST_AUTO_TEST_CASE(an_answer_beyond_the_range_is_named_too) {
    while (shown.commands.allows(Command::too_low)) {
        controller.run(Command::too_low);
    }
    BOOST_TEST(shown.search.detail.starts_with("You said that 99 is too low, but the numbers go"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(the_form_for_a_friend_names_the_field_at_fault) {
    using Field = FriendController::Field;
    FakeDialog<FriendController> form;
    FakePrompts prompts;
    FriendController controller(form, prompts, {1, 20});
    for (const auto& [field, text, problem] :
         {std::tuple{Field::secret, "21", "The hidden number must be a whole number from 1 to 20."},
          {Field::highest, "1", "The highest must be a whole number from 2 to 1,000,000."},
          {Field::lowest, "x", "The lowest must be a whole number from -1,000,000 to 999,999."}}) {
        controller.edit(field, text);
        controller.run(FriendController::Command::accept);
        BOOST_TEST((form.shown.at_fault == field && !form.closed && !controller.chosen()));
        BOOST_TEST(form.shown.problem == problem);
    }
    controller.edit(Field::lowest, "-5");
    controller.edit(Field::highest, "1.000");
    controller.run(FriendController::Command::accept);
    BOOST_TEST((form.closed && controller.chosen().value().numbers == Range{-5, 1000}));
}
