#include "model/game/saving/saved_scores.h"
#include "model/game/saving/saved_values.h"
#include "tests/model/game/playing.h"

#include <random>

using namespace parlor;
using namespace parlor::test;

namespace {

struct Scoring : Playing {
    void win_as(const std::string& name, int attempts) {
        win_in(*game, attempts);
        book.rename(game->entry().value(), name);
    }

    /// After every move all that is saved must be sound, and `slot` must hold the round in play.
    void play_at_random(int moves, const std::string& slot, const std::vector<std::string>& guesses,
                        const std::function<void()>& start_a_round) {
        std::mt19937 random(1);
        secret = 7;
        for (int move = 0; move < moves; ++move) {
            if (!game->is_playing()) {
                start_a_round();
            } else if (random() % 20 == 0) {
                game->take_hint();
            } else {
                game->submit(guesses.at(random() % guesses.size()));
            }
            const Settings saved = store.read();
            for (const auto& [key, value] : saved.all()) {
                BOOST_REQUIRE_MESSAGE(is_sound_game_value(key, value), key << '=' << value);
            }
            BOOST_REQUIRE(!game->is_playing() ||
                          read_round(saved.text(slot).value()) == game->round());
        }
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(scores, Scoring)

BOOST_AUTO_TEST_CASE(a_new_champion_is_anonymous_until_named) {
    win_as("Ada", 7);
    win_in(*game, 6);
    BOOST_CHECK((classic().top_ten.front() == Score{6, today, "Anonymous"}));
    book.rename(*game->entry(), " \t ");
    BOOST_TEST(classic().top_ten.front().name == "Anonymous");
    BOOST_TEST(book.last_name() == "Ada");
}

/// A tie leaves the title with whoever got there first.
BOOST_AUTO_TEST_CASE(equal_score_keeps_the_champion) {
    win_as("Ada", 7);
    win_as("Bo", 7);
    BOOST_TEST(game->entry()->place == 1U);
    BOOST_TEST(classic().top_ten.front().name == "Ada");
}

BOOST_AUTO_TEST_CASE(other_entries_take_the_last_name_and_only_ten_are_kept) {
    win_as("Ada", 2);
    for (int round = 0; round < 9; ++round) {
        win_in(*game, 8);
    }
    BOOST_TEST(classic().top_ten.back().name == "Ada");
    win_in(*game, 8);
    BOOST_TEST(!game->entry());
    win_in(*game, 5);
    BOOST_TEST(game->entry()->place == 1U);
    BOOST_TEST(classic().top_ten.size() == 10U);
}

BOOST_AUTO_TEST_CASE(a_loss_ends_the_streak_and_keeps_the_best) {
    win_in(*game, 3);
    win_in(*game, 3);
    game->start();
    game->submit("500");
    game->give_up();
    win_in(*game, 9);
    BOOST_TEST(classic().played == 4);
    BOOST_TEST(classic().streak == 1);
    BOOST_TEST(classic().best_streak == 2);
    BOOST_CHECK((classic().wins_by_attempts == std::map<int, int>{{3, 2}, {9, 1}}));
}

BOOST_AUTO_TEST_CASE(each_difficulty_has_its_own_scores) {
    win_in(*game, 4);
    game->set_difficulty(Difficulty::hard);
    win_in(*game, 12);
    BOOST_TEST(game->entry()->place == 0U);
    book.reset({GameKind::classic, Difficulty::hard});
    BOOST_CHECK(book.scores({GameKind::classic, Difficulty::hard}) == Scores());
    BOOST_TEST(classic().top_ten.size() == 1U);
}

BOOST_AUTO_TEST_CASE(each_game_has_its_own_scores) {
    game->set_game(GameKind::lie);
    next_draws = {437, 0};
    win_in(*game, 13);
    game->rename_entry(" Ada ");
    BOOST_TEST(game->entry()->score.name == "Ada");
    BOOST_TEST(store.read().text("scores/lie-classic/champion").value() == "13 2026-03-14 Ada");
    BOOST_CHECK(classic() == Scores());
}

/// Another copy crowns a better champion while the name dialog is open.
BOOST_AUTO_TEST_CASE(a_name_finds_its_entry_after_it_has_moved_down) {
    win_in(*game, 7);
    Game other(store, world());
    win_in(other, 3);
    book.rename(*game->entry(), "Ada");
    BOOST_TEST(classic().top_ten.at(0).name == "Anonymous");
    BOOST_TEST(classic().top_ten.at(1).name == "Ada");
}

BOOST_AUTO_TEST_CASE(a_champion_saved_alone_is_the_first_entry) {
    store.update([](Settings& saved) { saved.set_text("scores/classic/champion", "5 - Ada"); });
    win_in(*game, 8);
    BOOST_CHECK((classic().top_ten.front() == Score{5, std::nullopt, "Ada"}));
    BOOST_TEST(classic().top_ten.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_name_is_one_line_of_forty_characters) {
    BOOST_TEST(tidy_name("  Ada\nLovelace\t") == "Ada Lovelace");
    BOOST_TEST(tidy_name(std::string(39, 'a') + "😀😀") == std::string(39, 'a') + "😀");
}

BOOST_AUTO_TEST_CASE(a_value_that_makes_no_sense_is_damage) {
    for (const char* value : {"", "0 - Ada", "11 - Ada", "5 2026-02-30 Ada", "5 -", "five - Ada"}) {
        BOOST_CHECK_MESSAGE(!is_sound_game_value("scores/classic/champion", value), value);
    }
    BOOST_TEST(!is_sound_game_value("scores/easy/played", "-1"));
    BOOST_TEST(!is_sound_game_value("scores/easy/wins", "1 1 1 1 1 1 1 1"));
    BOOST_TEST(!is_sound_game_value("rounds/slot1", "easy 100 ordinary 2026-03-14 unhinted"));
    BOOST_TEST(!is_sound_game_value("scores/lie-easy/champion", "11 - Ada"));
    BOOST_TEST(!is_sound_game_value("scores/bulls-classic/best_accuracy", "101"));
    BOOST_TEST(!is_sound_game_value("daily/lie/streak", "2026-03-14 2"));
    BOOST_TEST(!is_sound_game_value("daily/classic/grades", "2026-03-14 bx"));
    for (const char* value : {"lie 0 999 15 - classic 437 ordinary 2026-03-14 unhinted",
                              "lie 0 9999 1 - hard 437 ordinary 2026-03-14 unhinted",
                              "bulls 0 9999 0 - classic 1123 ordinary 2026-03-14 unhinted",
                              "bulls 0 9999 0 - classic 123 ordinary 2026-03-14 unhinted 1111",
                              "classic 1 20 0 - classic 21 friend 2026-03-14 unhinted"}) {
        BOOST_CHECK_MESSAGE(!is_sound_game_value("rounds/game1", value), value);
    }
    BOOST_TEST(is_sound_game_value("scores/easy/from_a_later_version", "anything"));
}

/// Seeded: whatever is played, all that is saved is sound, and reads back as it was.
BOOST_AUTO_TEST_CASE(any_play_is_saved_in_a_form_that_reads_back) {
    std::mt19937 random(2);
    play_at_random(1500, "rounds/slot1", {"7", "x", "1.5", "-3", "50", "99999999999"}, [&] {
        game->set_difficulty(all_difficulties.at(random() % 4));
        random() % 5 == 0 ? game->start_daily() : game->start();
    });
    Settings copy;
    write_scores(copy, classic_mode, classic());
    BOOST_CHECK(read_scores(copy, classic_mode) == classic());
    BOOST_TEST(classic().top_ten.size() == 10U);
}

/// Release 1.0 reads "rounds/slotN", "scores/DIFFICULTY" and its own keys under "game", and takes
/// a value there that it cannot read for damage.
BOOST_AUTO_TEST_CASE(the_other_games_are_saved_soundly_and_only_under_new_keys) {
    std::mt19937 random(3);
    play_at_random(300, "rounds/game1", {"7", "x", "0132", "0134", "0145", "50"}, [&] {
        game->set_game(random() % 2 == 0 ? GameKind::lie : GameKind::bulls);
        random() % 4 == 0   ? game->start_friends({1, 60}, 50)
        : random() % 3 == 0 ? game->start_daily()
                            : game->start();
    });
    for (const Settings saved = store.read(); const auto& [key, value] : saved.all()) {
        BOOST_TEST((key == chosen_game_key || key == "rounds/game1" || key.starts_with("daily/") ||
                    key.starts_with("scores/lie-") || key.starts_with("scores/bulls-")),
                   key);
    }
}

BOOST_AUTO_TEST_SUITE_END()
