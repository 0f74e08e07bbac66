#include "tests/controller/game/game_fixture.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::game;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(game_controller, GameFixture)

BOOST_AUTO_TEST_CASE(at_first_only_start_is_offered_and_nobody_has_won) {
    submit("437");
    controller.run(Command::hint);
    controller.run(Command::give_up);
    controller.run(Command::review);
    controller.show();
    BOOST_TEST((shown.commands.allows(Command::start) && !shown.commands.allows(Command::submit)));
    BOOST_TEST(shown.best_score == "?");
    BOOST_TEST((sounds.played.empty() && !view.review));
}

BOOST_AUTO_TEST_CASE(each_miss_has_its_words_its_sound_and_its_count) {
    controller.run(Command::start);
    const std::vector<std::tuple<const char*, const char*, const char*, const char*>> turns = {
        {"", "Numbers Only", "not_a_number.wav", "0"},
        {"abc", "Numbers Only", "not_a_number.wav", "1"},
        {"2.5", "Integers Only. Retry.", "not_a_number.wav", "2"},
        {"250", "Too Low", "too_low.wav", "3"},
        {"1,000", "Too High", "too_high.wav", "4"}};
    for (const auto& [typed, verdict, sound, count] : turns) {
        submit(typed);
        BOOST_TEST(shown.search.headline == verdict);
        BOOST_TEST(shown.guess_count == count);
        BOOST_TEST(sounds.played.back() == sound);
        BOOST_TEST(shown.guess.empty());
    }
    BOOST_TEST(shown.search.history.at(2) == "250  ▲ Too Low");
    BOOST_TEST(shown.attempts_left == "6 attempts left");
    BOOST_TEST(shown.search.line.caption == "Still possible: 251 to 999 (749 numbers)");
}

BOOST_AUTO_TEST_CASE(a_record_is_saved_before_the_name_is_asked) {
    State when_asked;
    prompts.while_asking = [&] { when_asked = shown; };
    prompts.answers = {"Ada"};
    play_round({"500", "437"});
    BOOST_TEST(when_asked.standing[1].value == "Anonymous");
    BOOST_TEST(when_asked.best_score == "2");
    BOOST_TEST(when_asked.guess_count == "2");
    BOOST_TEST(shown.standing[1].value == "Ada");
    BOOST_TEST(shown.guess_count == "0");
    BOOST_TEST(shown.search.headline == "You Guessed it in 2 attempts.");
    BOOST_TEST(sounds.played.back() == "new_record.wav");
}

BOOST_AUTO_TEST_CASE(the_last_name_is_offered_and_cancel_leaves_anonymous) {
    prompts.answers = {"Ada"};
    play_round({"500", "437"});
    play_round({"437"});
    BOOST_TEST(prompts.requests.back().text == "Ada");
    BOOST_TEST(shown.standing[1].value == "Anonymous");
    BOOST_TEST(shown.search.headline == "You Guessed it in 1 attempt.");
}

BOOST_AUTO_TEST_CASE(a_win_that_is_no_record_asks_nothing_and_keeps_its_count) {
    play_round({"437"});
    play_round({"437"});
    BOOST_TEST(prompts.requests.size() == 1U);
    BOOST_TEST(shown.guess_count == "1");
    BOOST_TEST(shown.search.news.find("That is number 2 in the top ten") != std::string::npos);
    BOOST_TEST(sounds.played.back() == "win.wav");
}

BOOST_AUTO_TEST_CASE(a_loss_reveals_the_number_and_can_be_reviewed) {
    play_round({"500", "600", "2", "3", "4", "5", "6", "7", "8", "9"});
    BOOST_TEST(shown.search.detail == "The number was 437.");
    BOOST_TEST(shown.commands.allows(Command::start));
    BOOST_TEST(sounds.played.back() == "loss.wav");
    controller.run(Command::review);
    const ReviewRow second = view.review.value().rows.at(1);
    BOOST_TEST(second.warning == "Until this guess, a win was certain.");
    BOOST_TEST(std::ranges::count(view.review->rows, "", &ReviewRow::warning) == 9);
    BOOST_TEST(second.attempt == "600  ▼ Too High");
    BOOST_TEST((second.left == "500 left" && second.before == second.after));
    BOOST_TEST(second.comment == "It was already ruled out and could leave 500 possibilities, "
                                 "while guessing 250 would leave 250 at most.");
}

BOOST_AUTO_TEST_CASE(each_result_and_notice_is_spoken_once_even_when_it_repeats) {
    play_round({"x", "x"});
    controller.show();
    controller.run(Command::mute);
    give_up();
    const std::string all = "\nStill possible: 0 to 999 (1,000 numbers)\n";
    const std::vector<std::string> expected = {
        "I'm thinking of a number, 0 to 999.\nMake a guess" + all + "10 attempts left",
        "Numbers Only" + all + "9 attempts left", "Numbers Only" + all + "8 attempts left",
        "Sounds are off.", "You gave up.\nThe number was 437.\nYour accuracy was 0%."};
    BOOST_TEST(prompts.spoken == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(what_is_typed_outlasts_other_commands) {
    controller.run(Command::start);
    controller.edit_guess("43");
    controller.run(Command::free_mistakes);
    BOOST_TEST(shown.guess == "43");
    BOOST_CHECK(shown.commands.by_default == Command::submit);
}

BOOST_AUTO_TEST_CASE(muting_silences_the_sounds_and_keeps_the_words) {
    controller.run(Command::mute);
    play_round({"1"});
    BOOST_TEST(sounds.played.empty());
    BOOST_TEST(shown.search.headline == "Too Low");
    BOOST_TEST(shown.commands.checked.at(Command::mute));
}

BOOST_AUTO_TEST_CASE(a_hint_first_says_what_it_costs) {
    play_round({"500"});
    controller.run(Command::hint);
    BOOST_TEST((prompts.confirmations == 1 && shown.guess.empty() && shown.search.news.empty()));
    prompts.agrees = true;
    controller.run(Command::hint);
    controller.run(Command::hint);
    BOOST_TEST(prompts.confirmations == 2);
    BOOST_TEST(shown.guess == "250");
    BOOST_TEST(shown.search.news == "A round with a hint sets no record.");
    submit("437");
    BOOST_TEST(shown.search.news.ends_with("The round had a hint, so it set no record."));
    BOOST_TEST(shown.best_score == "?");
}

BOOST_AUTO_TEST_CASE(changing_difficulty_ends_the_round_and_tells_its_number) {
    controller.run(Difficulty::hard);
    play_round({"1"});
    controller.run(Difficulty::hard);
    BOOST_TEST((prompts.confirmations == 0 && shown.commands.checked.at(Difficulty::hard)));
    prompts.agrees = true;
    controller.run(Difficulty::easy);
    BOOST_TEST((!shown.can_guess && shown.commands.checked.at(Difficulty::easy)));
    BOOST_TEST(shown.search.detail == "You ended the last round. The number was 437.");
}

BOOST_AUTO_TEST_CASE(whatever_would_end_a_round_with_a_guess_asks_first) {
    using enum Command;
    const std::vector<std::vector<Command>> ways_to_begin = {
        {start},
        {daily},
        {daily, Command::submit, Command::give_up, replay_daily},
        {friends_number}};
    for (const GameKind game : all_games) {
        for (const std::vector<Command>& way : ways_to_begin) {
            GameFixture player;
            player.secret = 7;
            player.view.friends_number = {{1, 20}, 7};
            player.prompts.agrees = true;
            player.controller.run(game);
            for (const Command command : way) {
                player.controller.edit_guess("9876");
                player.controller.run(command);
            }
            player.submit("9876");
            player.prompts.agrees = false;
            const GameKind playing = player.shown.mode.game;
            for (const CommandRow& row : window_text().commands) {
                player.controller.run(row.id);
                player.controller.run(playing);
                BOOST_TEST((player.shown.can_guess && player.shown.guess_count == "1"), row.label);
            }
            player.give_up();
            BOOST_TEST(player.shown.search.headline == "You gave up.");
        }
    }
}

BOOST_AUTO_TEST_CASE(each_game_keeps_its_round_through_a_change_of_game_and_a_restart) {
    secret = 7;
    for (const GameKind game : all_games) {
        auto first = std::make_unique<Controller>(view, services, world());
        first->run(game);
        first->run(Command::start);
        first->edit_guess("9876");
        first->run(Command::submit);
    }
    Controller restarted(view, services, world());
    for (int turn = 0; turn < 2; ++turn) {
        for (const GameKind game : all_games) {
            restarted.run(game);
            BOOST_TEST((shown.can_guess && shown.guess_count == "1" && shown.mode.game == game));
        }
    }
    BOOST_TEST((prompts.confirmations == 0 && ScoreBook(store).scores(classic_mode).played == 0));
}

BOOST_AUTO_TEST_CASE(a_round_with_no_guess_is_left_with_no_question_unless_a_friend_set_it) {
    using enum Command;
    view.friends_number = {{1, 20}, 7};
    for (const CommandId command : std::vector<CommandId>{
             start, Command::give_up, start, GameKind::lie, daily, GameKind::classic}) {
        controller.run(command);
    }
    BOOST_TEST((prompts.confirmations == 0 && shown.can_guess));
    controller.run(friends_number);
    controller.run(Command::give_up);
    BOOST_TEST((prompts.confirmations == 1 && shown.can_guess));
}

/// Whatever the guesses, what is possible stays in view and fills a good part of it.
BOOST_AUTO_TEST_CASE(the_number_line_zooms_to_keep_the_last_numbers_readable) {
    const Range numbers = rules_of(Difficulty::expert).numbers;
    for (const int number : {0, 1, 437, 500'001, 999'999}) {
        Round round({GameKind::classic, Difficulty::expert}, {number});
        while (!round.is_over()) {
            round.guess(Guess::of(round.still_possible().middle()));
            const NumberLine line = search_state(numbers, round.attempts()).line;
            const Range view_range = line.shown;
            const Range possible = line.possible;
            BOOST_TEST((numbers.contains(view_range.low) && numbers.contains(view_range.high)));
            BOOST_TEST((view_range.contains(possible.low) && view_range.contains(possible.high)));
            BOOST_TEST(view_range.size() <= (possible.size() <= 5 ? 7 : 6 * possible.size()));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
