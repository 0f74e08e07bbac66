#include "controller/game/game_words.h"
#include "controller/game/scores_controller.h"
#include "controller/game/swap_roles_controller.h"
#include "model/storage/memory_store.h"
#include "tests/controller/game/fake_questions.h"
#include "tests/support/scripted_world.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::test;

namespace {

struct ScoresFixture : ScriptedWorld {
    MemoryStore store;
    FakeQuestions<ScoresView, ScoresState> view;
    ScoresController controller{view, store};

    ScoresFixture() {
        Game game(store, world());
        win_in(game, 7);
        win_in(game, 3);
        game.start();
        game.give_up();
        controller.choose(Difficulty::classic);
    }
};

struct SwapRolesFixture : SwapRolesView {
    SwapRolesState shown;
    SwapRolesController controller{*this, Difficulty::easy};

    SwapRolesFixture() { controller.start(); }
    void show(const SwapRolesState& state) override { shown = state; }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(scores_controller, ScoresFixture)

BOOST_AUTO_TEST_CASE(the_figures_and_the_chart_are_given_in_words) {
    BOOST_CHECK((view.state.top_ten.at(0) ==
                 std::vector<std::string>{"1", "3", "Anonymous", "2026-03-14"}));
    BOOST_TEST(view.state.played == "3");
    BOOST_TEST(view.state.win_rate == "67%");
    BOOST_TEST((view.state.streak == "0" && view.state.best_streak == "2"));
    BOOST_CHECK((view.state.wins == std::vector{0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
    BOOST_TEST(view.state.chart_in_words == "Chart: 1 win in 3 attempts, 1 win in 7 attempts");
}

BOOST_AUTO_TEST_CASE(rounding_never_claims_all_or_none) {
    BOOST_TEST(percentage(999, 1000) == "99%");
    BOOST_TEST(percentage(1, 1000) == "1%");
    BOOST_TEST(percentage(0, 0) == "0%");
}

BOOST_AUTO_TEST_CASE(any_entry_can_be_renamed) {
    view.name_to_give = "Bo";
    controller.rename(1);
    controller.rename(2);
    BOOST_TEST(view.name_requests.size() == 1U);
    BOOST_TEST(view.state.top_ten.at(1).at(2) == "Bo");
}

BOOST_AUTO_TEST_CASE(resetting_asks_first) {
    controller.reset();
    BOOST_TEST(view.state.played == "3");
    view.agrees = true;
    controller.reset();
    BOOST_TEST((view.state.top_ten.empty() && !view.state.can_reset));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(swap_roles_controller, SwapRolesFixture)

BOOST_AUTO_TEST_CASE(parlor_shows_how_it_halves) {
    BOOST_TEST(shown.question == "Is it 50?");
    BOOST_TEST(shown.explanation.ends_with("50 numbers below it, and 49 above."));
    controller.answer(Verdict::too_low);
    controller.answer(Verdict::correct);
    BOOST_TEST(shown.question == "It is 75!");
    BOOST_TEST(!shown.can_answer);
}

BOOST_AUTO_TEST_CASE(a_conflict_is_named_and_either_answer_can_be_taken_back) {
    controller.answer(Verdict::too_high);
    while (shown.can_answer) {
        controller.answer(Verdict::too_low);
    }
    BOOST_TEST(
        shown.explanation.starts_with("You said that 50 is too high and that 49 is too low"));
    BOOST_TEST(shown.answers.front() == "50  ▼ Too High (conflict)");
    controller.take_back(0);
    BOOST_TEST(shown.question == "Is it 75?");
}

BOOST_AUTO_TEST_CASE(an_answer_beyond_the_range_is_named_too) {
    while (shown.can_answer) {
        controller.answer(Verdict::too_low);
    }
    BOOST_TEST(shown.explanation.starts_with("You said that 99 is too low, but the numbers go"));
}

BOOST_AUTO_TEST_SUITE_END()
