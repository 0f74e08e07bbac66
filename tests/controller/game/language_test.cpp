#include "controller/shell/language/language.h"
#include "tests/controller/game/game_fixture.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::game;
using namespace parlor::test;

struct GameAbroad : GameFixture {
    ~GameAbroad() { use_language({}); }
};

BOOST_FIXTURE_TEST_SUITE(other_languages, GameAbroad)

BOOST_AUTO_TEST_CASE(a_number_typed_as_it_is_shown_is_that_number_even_outside_the_range) {
    for (const char* separator : {",", ".", "'", "’", "\u00A0", "\u202F"}) {
        use_language({.digit_separator = separator});
        controller.run(Command::start);
        for (const int number : {1'000, 1'500, -2'000, 437'000, 1'000'000}) {
            submit(grouped(number));
            BOOST_TEST(shown.search.subject == grouped(number) + ":");
        }
        give_up();

        FakeDialog<FriendController> form;
        FriendController friends(form, prompts, {-1'000, 20'000});
        friends.edit(FriendController::Field::secret, grouped(1'000));
        friends.run(FriendController::Command::accept);
        BOOST_CHECK((friends.chosen().value().numbers == Range{-1'000, 20'000}));
        BOOST_TEST(friends.chosen()->secret == 1'000);
    }
}

BOOST_AUTO_TEST_CASE(an_unnamed_champion_is_shown_in_the_language_and_saved_as_in_english) {
    use_language({[](const Message& message) { return fmt::format("«{}»", message.english); }});
    play_round({"437"});
    BOOST_TEST(shown.standing[1].value == "«Anonymous»");
    prompts.answers = {shown.standing[1].value};
    controller.run(Command::change_name);
    BOOST_TEST(prompts.requests.back().text == "«Anonymous»");
    BOOST_TEST(store.read().text("scores/classic/champion").value() == "1 2026-03-14 Anonymous");
}

BOOST_AUTO_TEST_SUITE_END()
