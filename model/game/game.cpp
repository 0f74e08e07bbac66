#include "model/game/game.h"

#include "model/game/saved_scores.h"
#include "model/game/saved_values.h"

namespace parlor {

namespace {

/// Crossing time zones can turn the date back, which earns no second try. A date further ahead
/// came from a wrong clock, and must not block the days until then.
bool has_tried_daily(const Settings& settings, Date today) {
    const std::optional<Date> last = read_date(settings.text(daily_tried_key).value_or(""));
    return last && *last >= today &&
           std::chrono::sys_days(*last) <= std::chrono::sys_days(today) + std::chrono::days(2);
}

} // namespace

Game::Game(Store& store, World world) : store_(store), world_(std::move(world)) {
    const Settings settings = store_.read();
    difficulty_ = difficulty_with_id(settings.text(difficulty_key).value_or(""))
                      .value_or(Difficulty::classic);
    free_mistakes_ = settings.flag(free_mistakes_key);
    muted_ = settings.flag(muted_key);

    if (auto abandoned = RoundSlot::claim_abandoned(store_)) {
        std::tie(slot_, round_) = std::move(*abandoned);
        if (round_->kind() == RoundKind::ordinary) {
            difficulty_ = round_->difficulty();
        }
    }
}

void Game::start() {
    lose_round_in_play();
    slot_ = RoundSlot::claim_empty(store_);
    round_ = Round(difficulty_, world_.draw(rules_of(difficulty_).numbers), RoundKind::ordinary,
                   world_.today());
    save_round();
}

void Game::start_daily() {
    lose_round_in_play();
    slot_ = RoundSlot::claim_empty(store_);
    const Date today = world_.today();
    const auto round_given = [today](const Settings& settings) {
        const bool tried = has_tried_daily(settings, today);
        return Round(Difficulty::classic, daily_number(today),
                     tried ? RoundKind::daily_practice : RoundKind::daily, today);
    };
    // The first try is used up as it begins, so two copies cannot both have it.
    round_ =
        round_given(store_.update([round_given, today, key = slot_->key()](Settings& settings) {
            const Round round = round_given(settings);
            settings.set_text(key, round_value(round));
            if (round.kind() == RoundKind::daily) {
                settings.set_text(daily_tried_key, date_text(today));
            }
        }));
}

void Game::set_difficulty(Difficulty difficulty) {
    lose_round_in_play();
    difficulty_ = difficulty;
    store_.update([difficulty](Settings& settings) {
        settings.set_text(difficulty_key, std::string(rules_of(difficulty).id));
    });
}

Turn Game::submit(std::string_view text) {
    Round& round = round_.value();
    const Guess guess = read_guess(text);
    const bool mistake = guess.kind != Guess::Kind::whole || round.has_tried(guess);
    if (guess.kind == Guess::Kind::empty || (mistake && free_mistakes_)) {
        return {.verdict = round.judge(guess), .free = true};
    }
    const Verdict verdict = round.guess(guess);
    save_round();
    return {.verdict = verdict, .free = false};
}

int Game::take_hint() {
    const int best_guess = round_.value().take_hint();
    save_round();
    return best_guess;
}

void Game::give_up() {
    round_.value().give_up();
    save_round();
}

bool Game::is_playing_todays_number() const {
    return is_playing() && round_->kind() != RoundKind::ordinary &&
           round_->date() == world_.today();
}

std::optional<DailyResult> Game::daily_result() const {
    return read_daily_result(store_.read().text(daily_result_key).value_or(""));
}

void Game::set_free_mistakes(bool free) {
    free_mistakes_ = free;
    save_flag(free_mistakes_key, free);
}

void Game::set_muted(bool muted) {
    muted_ = muted;
    save_flag(muted_key, muted);
}

void Game::lose_round_in_play() {
    if (is_playing()) {
        give_up();
    }
    round_.reset();
    entry_.reset();
}

void Game::save_round() {
    const std::string key = slot_.value().key();
    if (round_->is_over()) {
        entry_ = ScoreBook(store_).record(*round_, world_.today(), key);
        slot_.reset();
    } else {
        store_.update([key, value = round_value(*round_)](Settings& settings) {
            settings.set_text(key, value);
        });
    }
}

void Game::save_flag(const char* key, bool value) {
    store_.update([key, value](Settings& settings) { settings.set_flag(key, value); });
}

} // namespace parlor
