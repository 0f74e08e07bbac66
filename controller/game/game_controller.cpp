#include "controller/game/game_controller.h"

#include "controller/game/game_state.h"
#include "controller/game/game_words.h"
#include "model/text/wording.h"

#include <fmt/format.h>

namespace parlor {
namespace {

std::pair<Mood, Sound> reaction_to(Verdict miss) {
    if (miss == Verdict::too_low) {
        return {Mood::too_low, Sound::too_low};
    }
    if (miss == Verdict::too_high) {
        return {Mood::too_high, Sound::too_high};
    }
    return {Mood::puzzled, Sound::not_a_number};
}

} // namespace

GameController::GameController(GameView& view, Store& store, World world, SoundPlayer& sounds)
    : view_(view), sounds_(sounds), game_(store, std::move(world)), score_book_(store) {
    if (game_.is_playing()) {
        remark_ = {.verdict = "Welcome back", .detail = "Your round is as you left it."};
    } else {
        remark_ = {.verdict = "Ready?"};
    }
}

void GameController::refresh() {
    GameState state = game_state(game_, score_book_.scores(difficulty()), difficulty());
    state.mood = remark_.mood;
    state.verdict = remark_.verdict;
    state.detail = remark_.detail;
    if (!remark_.status.empty()) {
        state.status = remark_.status;
    }
    if (remark_.resets_count) {
        state.guess_count = "0";
    }
    view_.show(state);
}

void GameController::start() {
    if (!game_.is_playing()) {
        game_.start();
        say({.verdict = "Make a guess"});
    }
}

void GameController::start_daily() {
    if (game_.is_playing_todays_number() || !may_end_round("Play the Daily Number")) {
        return;
    }
    game_.start_daily();
    const bool practice = game_.round()->kind() == RoundKind::daily_practice;
    say({.verdict = "Make a guess",
         .detail = practice ? "You have had today's try, so this one is just for practice." : ""});
}

void GameController::submit(std::string_view text) {
    if (!game_.is_playing()) {
        return;
    }
    const Turn turn = game_.submit(text);
    if (!game_.is_playing()) {
        end_round();
        return;
    }
    const auto [mood, sound] = reaction_to(turn.verdict);
    play(sound);
    say({mood, verdict_words(turn.verdict), turn.free ? "That cost no attempt." : ""});
}

void GameController::hint() {
    if (game_.is_playing()) {
        const std::string best = with_commas(game_.take_hint());
        say({.verdict = "Try " + best, .detail = "It is the middle of what is still possible."},
            best);
    }
}

void GameController::give_up() {
    if (game_.is_playing()) {
        game_.give_up();
        end_round();
    }
}

void GameController::review() {
    if (can_review(game_)) {
        view_.show_review(review_state(*game_.round()));
    }
}

void GameController::copy_result(Clipboard& clipboard) {
    if (const std::optional<DailyResult> result = game_.daily_result()) {
        remark_.status = clipboard.copy(shareable(*result))
                             ? "Copied the result of " + date_text(result->date) + "."
                             : "Another program is holding the clipboard. Try again.";
        refresh();
    }
}

void GameController::choose_difficulty(Difficulty chosen) {
    // They differ during and after a daily round, which is Classic whatever was chosen.
    const bool nothing_changes = chosen == game_.difficulty() && chosen == difficulty();
    if (nothing_changes || !may_end_round("Change Difficulty")) {
        refresh(); // Puts the menu's mark back.
        return;
    }
    const std::string lost =
        game_.is_playing() ? "The number was " + with_commas(game_.round()->secret()) + "." : "";
    game_.set_difficulty(chosen);
    say({.verdict = "Ready?", .detail = lost});
}

void GameController::toggle_free_mistakes() {
    game_.set_free_mistakes(!game_.has_free_mistakes());
    remark_.status = game_.has_free_mistakes() ? "Typos and repeated guesses are free."
                                               : "Typos and repeated guesses cost an attempt.";
    refresh();
}

void GameController::toggle_mute() {
    game_.set_muted(!game_.is_muted());
    remark_.status = game_.is_muted() ? "Sounds are off." : "Sounds are on.";
    refresh();
}

Difficulty GameController::difficulty() const {
    return game_.round() ? game_.round()->difficulty() : game_.difficulty();
}

bool GameController::may_end_round(const std::string& action) {
    return !game_.is_playing() || game_.round()->kind() == RoundKind::daily_practice ||
           view_.confirm(
               {"End This Round?", "The round in play will end, and count as a loss.", action});
}

void GameController::end_round() {
    const Round& round = *game_.round();
    if (!round.is_won()) {
        play(Sound::loss);
        say({Mood::lost, round.is_given_up() ? "You gave up." : "Out of attempts.",
             "The number was " + with_commas(round.secret()) + "."});
        return;
    }

    const std::optional<Entry> entry = game_.entry();
    const bool new_champion = entry && entry->place == 0;
    const std::string attempts = counted(round.attempts_used(), "attempt");
    play(new_champion ? Sound::new_record : Sound::win);
    say({Mood::won, "You Guessed it in " + attempts + "."});
    if (new_champion) {
        const auto name = view_.ask_name({"New Champion",
                                          fmt::format("{} is the best {} score yet.", attempts,
                                                      rules_of(entry->difficulty).name),
                                          score_book_.last_name(), longest_name});
        score_book_.rename(*entry, name.value_or(""));
        remark_.resets_count = true;
        refresh();
    }
}

void GameController::say(Remark remark, const std::string& guess_box) {
    remark_ = std::move(remark);
    refresh();
    view_.set_guess(guess_box);
}

void GameController::play(Sound sound) {
    if (!game_.is_muted()) {
        sounds_.play(sound);
    }
}

} // namespace parlor
