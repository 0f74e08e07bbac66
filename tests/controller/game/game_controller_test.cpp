#include "controller/game/game_controller.h"
#include "model/storage/memory_store.h"
#include "tests/controller/game/fake_questions.h"
#include "tests/support/fake_clipboard.h"
#include "tests/support/scripted_world.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::test;

namespace {

struct FakeGameView final : FakeQuestions<GameView, GameState>, SoundPlayer {
    std::string guess_box = "untouched";
    std::optional<ReviewState> review;
    std::vector<Sound> sounds;

    void set_guess(const std::string& text) override { guess_box = text; }
    void show_review(const ReviewState& shown) override { review = shown; }
    void play(Sound sound) override { sounds.push_back(sound); }
};

struct GameFixture : ScriptedWorld {
    MemoryStore store;
    FakeGameView view;
    const GameState& shown = view.state;
    GameController controller{view, store, world(), view};

    void play_round(std::initializer_list<const char*> guesses) {
        controller.start();
        for (const char* guess : guesses) {
            controller.submit(guess);
        }
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(game_controller, GameFixture)

BOOST_AUTO_TEST_CASE(at_first_only_start_is_offered_and_nobody_has_won) {
    controller.submit("437");
    controller.hint();
    controller.give_up();
    controller.review();
    controller.refresh();
    BOOST_TEST((shown.enabled.at(GameCommand::start) && !shown.enabled.at(GameCommand::submit)));
    BOOST_TEST(shown.best_score == "?");
    BOOST_TEST((view.sounds.empty() && !view.review));
}

BOOST_AUTO_TEST_CASE(each_miss_has_its_words_its_sound_and_its_count) {
    controller.start();
    const std::vector<std::tuple<const char*, const char*, Sound, const char*>> turns = {
        {"", "Numbers Only", Sound::not_a_number, "0"},
        {"abc", "Numbers Only", Sound::not_a_number, "1"},
        {"2.5", "Integers Only. Retry.", Sound::not_a_number, "2"},
        {"250", "Too Low", Sound::too_low, "3"},
        {"1,000", "Too High", Sound::too_high, "4"}};
    for (const auto& [typed, verdict, sound, count] : turns) {
        view.guess_box = typed;
        controller.submit(typed);
        BOOST_TEST(shown.verdict == verdict);
        BOOST_TEST(shown.guess_count == count);
        BOOST_CHECK(view.sounds.back() == sound);
        BOOST_TEST(view.guess_box.empty());
    }
    BOOST_TEST(shown.history.at(2) == "250  ▲ Too Low");
    BOOST_TEST(shown.attempts_left == "6 attempts left");
    BOOST_TEST(shown.line.caption == "Still possible: 251 to 999 (749 numbers)");
}

BOOST_AUTO_TEST_CASE(a_record_is_saved_before_the_name_is_asked) {
    view.name_to_give = "Ada";
    play_round({"500", "437"});
    BOOST_TEST(view.state_when_asked.champion == "Anonymous");
    BOOST_TEST(view.state_when_asked.best_score == "2");
    BOOST_TEST(view.state_when_asked.guess_count == "2");
    BOOST_TEST(shown.champion == "Ada");
    BOOST_TEST(shown.guess_count == "0");
    BOOST_TEST(shown.verdict == "You Guessed it in 2 attempts.");
    BOOST_CHECK(view.sounds.back() == Sound::new_record);
}

BOOST_AUTO_TEST_CASE(the_last_name_is_offered_and_cancel_leaves_anonymous) {
    view.name_to_give = "Ada";
    play_round({"500", "437"});
    view.name_to_give.reset();
    play_round({"437"});
    BOOST_TEST(view.name_requests.back().name == "Ada");
    BOOST_TEST(shown.champion == "Anonymous");
    BOOST_TEST(shown.verdict == "You Guessed it in 1 attempt.");
}

BOOST_AUTO_TEST_CASE(a_win_that_is_no_record_asks_nothing_and_keeps_its_count) {
    play_round({"437"});
    play_round({"437"});
    BOOST_TEST(view.name_requests.size() == 1U);
    BOOST_TEST(shown.guess_count == "1");
    BOOST_TEST(shown.news == "That is number 2 in the top ten.");
    BOOST_CHECK(view.sounds.back() == Sound::win);
}

BOOST_AUTO_TEST_CASE(a_loss_reveals_the_number_and_can_be_reviewed) {
    play_round({"500", "600", "2", "3", "4", "5", "6", "7", "8", "9"});
    BOOST_TEST(shown.detail == "The number was 437.");
    BOOST_TEST(shown.enabled.at(GameCommand::start));
    BOOST_CHECK(view.sounds.back() == Sound::loss);
    controller.review();
    const std::vector<std::string> second = {"500", "600",       "▼ Too High",      "0 (0%)",
                                             "250", "250 (50%)", "Already excluded"};
    BOOST_TEST(view.review.value().rows.at(1) == second, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(muting_silences_the_sounds_and_keeps_the_words) {
    controller.toggle_mute();
    play_round({"1"});
    BOOST_TEST(view.sounds.empty());
    BOOST_TEST(shown.verdict == "Too Low");
    BOOST_TEST(shown.checked.at(GameCommand::mute));
}

BOOST_AUTO_TEST_CASE(a_hint_fills_the_box_and_says_what_it_costs) {
    play_round({"500"});
    controller.hint();
    BOOST_TEST(view.guess_box == "250");
    controller.submit("437");
    BOOST_TEST(shown.news == "A round with a hint sets no record.");
    BOOST_TEST(shown.best_score == "?");
}

BOOST_AUTO_TEST_CASE(changing_difficulty_asks_only_when_it_would_end_a_round) {
    controller.choose_difficulty(Difficulty::hard);
    play_round({"1"});
    controller.choose_difficulty(Difficulty::hard);
    BOOST_TEST(view.confirmations == 0);
    controller.choose_difficulty(Difficulty::easy);
    BOOST_TEST((shown.playing && shown.checked.at(GameCommand::hard)));
    view.agrees = true;
    controller.choose_difficulty(Difficulty::easy);
    BOOST_TEST(view.confirmations == 2);
    BOOST_TEST((!shown.playing && shown.checked.at(GameCommand::easy)));
    BOOST_TEST(shown.detail == "The number was 437.");
}

BOOST_AUTO_TEST_CASE(the_daily_result_can_be_copied_once_there_is_one) {
    controller.start_daily();
    BOOST_TEST(!shown.enabled.at(GameCommand::copy_result));
    controller.submit(std::to_string(daily_number(today)));
    FakeClipboard clipboard;
    controller.copy_result(clipboard);
    BOOST_TEST(clipboard.text == "Parlor daily number 2026-03-14: 1/10\n⬜");
    BOOST_TEST(view.name_requests.empty());
    controller.start_daily();
    BOOST_TEST(shown.detail.ends_with("just for practice."));
}

BOOST_AUTO_TEST_CASE(leaving_a_practice_daily_asks_nothing_and_shows_the_chosen_difficulty) {
    controller.choose_difficulty(Difficulty::hard);
    controller.start_daily();
    controller.give_up();
    controller.start_daily();
    BOOST_TEST(shown.score_title == "Classic Score");
    controller.choose_difficulty(Difficulty::hard);
    BOOST_TEST(shown.score_title == "Hard Score");
    BOOST_TEST(view.confirmations == 0);
}

/// Whatever the guesses, what is possible stays in view and fills a good part of it.
BOOST_AUTO_TEST_CASE(the_number_line_zooms_to_keep_the_last_numbers_readable) {
    const Range numbers = rules_of(Difficulty::expert).numbers;
    for (const int number : {0, 1, 437, 500'001, 999'999}) {
        Round round(Difficulty::expert, number);
        while (!round.is_over()) {
            round.guess(Guess::of(round.still_possible().middle()));
            const auto [view_range, possible, caption] = number_line(numbers, round.attempts());
            BOOST_TEST((numbers.contains(view_range.low) && numbers.contains(view_range.high)));
            BOOST_TEST((view_range.contains(possible.low) && view_range.contains(possible.high)));
            BOOST_TEST(view_range.size() <= (possible.size() <= 5 ? 7 : 6 * possible.size()));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
