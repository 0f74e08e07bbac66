#include "model/game/game.h"

#include "model/game/saving/saved_daily.h"
#include "model/game/saving/saved_values.h"

namespace parlor {

Game::Game(Store& store, World world) : store_(store), world_(std::move(world)) {
    const Settings settings = store_.read();
    game_ = game_with_id(settings.text(chosen_game_key).value_or("")).value_or(GameKind::classic);
    difficulty_ = difficulty_with_id(settings.text(difficulty_key).value_or(""))
                      .value_or(Difficulty::classic);
    free_mistakes_ = settings.flag(free_mistakes_key);
    muted_ = settings.flag(muted_key);

    resume_round();
    // With no game chosen, any saved round chooses one.
    for (const GameKind game : all_games) {
        if (!round_ && !settings.text(chosen_game_key)) {
            game_ = game;
            resume_round();
            game_ = round_ ? game : GameKind::classic;
        }
    }
}

void Game::set_game(GameKind game) {
    set_round_aside();
    game_ = game;
    save_text(chosen_game_key, id_of(game));
    resume_round();
}

bool Game::show_finished_daily() {
    const std::optional<Round> finished = is_daily_done() ? daily().round : std::nullopt;
    if (finished) {
        set_round_aside();
        round_ = finished;
        finished_ = {*finished, review(*finished), false};
    }
    return finished.has_value();
}

bool Game::return_to_round() {
    const bool has_one = has_round_set_aside();
    if (has_one) {
        resume_round();
    }
    return has_one;
}

void Game::start() {
    lose_round_in_play();
    begin(Round(mode(), rules_for(game_).draw(limits_of(mode()), world_.draw), RoundKind::ordinary,
                today()));
}

void Game::start_daily() {
    lose_round_in_play();
    const auto round_given = [game = game_, day = today()](const Settings& settings) {
        const bool tried = has_tried_daily(settings, game, day);
        return Round({game, Difficulty::classic}, daily_secret(game, day),
                     tried ? RoundKind::daily_practice : RoundKind::daily, day);
    };
    slot_ = RoundSlot::claim_empty_for(store_, round_given({}));
    // The first try is used up as it begins, so two copies cannot both have it.
    round_ = round_given(store_.update([round_given, key = slot_->key()](Settings& settings) {
        const Round round = round_given(settings);
        settings.set_text(key, round_value(round));
        if (round.kind() == RoundKind::daily) {
            use_daily_try(settings, round.mode().game, round.date());
        }
    }));
}

void Game::start_friends(Range numbers, int secret) {
    const Round round = Round::of_a_friend(numbers, secret, today()).value();
    set_game(GameKind::classic);
    lose_round_in_play();
    begin(round);
}

void Game::set_difficulty(Difficulty difficulty) {
    lose_round_in_play();
    difficulty_ = difficulty;
    save_text(difficulty_key, rules_of(difficulty).id);
}

Turn Game::submit(std::string_view text) {
    Round& round = round_.value();
    const Guess guess = round.rules().read(text, round.limits());
    const bool whole = guess.kind == Guess::Kind::whole;
    const bool repeated = whole && round.has_tried(guess);
    const bool outside = whole && !round.limits().numbers.contains(guess.number);
    const bool mistake = !whole || outside || (repeated && !round.rules().may_lie());
    const bool forgiven = guess.kind == Guess::Kind::empty || (mistake && free_mistakes_);
    const auto open = round.possibilities_after(round.attempts().size());
    const bool ruled_out =
        whole && !open->includes(guess.number) &&
        open->prospect(guess.number).at_worst >= open->prospect(guess.number).before;

    Round played = round;
    played.guess(guess);
    // What is free is answered truly, or it would tell for nothing whether this turn has the lie.
    const Attempt attempt =
        forgiven ? round.rules().answer({round.secret()}, guess, played.attempts_used())
                 : played.attempts().back();
    const Turn turn{.verdict = attempt.verdict,
                    .free = forgiven || is_wrong_form(attempt.verdict),
                    .attempt = attempt,
                    .repeated = repeated,
                    .ruled_out = ruled_out && !is_wrong_form(attempt.verdict)};
    if (!turn.free) {
        round = std::move(played);
        save_round();
    }
    return turn;
}

int Game::take_hint() {
    const int best_guess = round_.value().take_hint();
    save_round();
    return best_guess;
}

void Game::cross_off(std::size_t digit, bool crossed) {
    round_.value().cross_off(digit, crossed);
    save_round();
}

void Game::give_up() {
    round_.value().give_up();
    save_round();
    if (round_->kind() == RoundKind::daily && !round_->counts()) {
        round_.reset();
    }
}

bool Game::is_playing_todays_number() const {
    return is_playing() && round_->is_daily() && round_->date() == today();
}

void Game::rename_entry(std::string_view name) {
    ScoreBook(store_).rename(entry_.value(), name);
    if (!tidy_name(name).empty()) {
        entry_->score.name = tidy_name(name);
    }
}

std::optional<DailyResult> Game::daily_result() const {
    return daily().result;
}

bool Game::is_daily_done() const {
    return daily().is_done_on(today());
}

void Game::set_free_mistakes(bool free) {
    free_mistakes_ = free;
    save_flag(free_mistakes_key, free);
}

void Game::set_muted(bool muted) {
    muted_ = muted;
    save_flag(muted_key, muted);
}

void Game::set_round_aside() {
    if (is_playing()) {
        set_aside_.insert_or_assign(game_, std::pair(std::move(slot_).value(), *round_));
    }
    slot_.reset();
    round_.reset();
    entry_.reset();
}

void Game::resume_round() {
    auto kept = set_aside_.extract(game_);
    auto resumed =
        kept ? std::optional(std::move(kept.mapped())) : RoundSlot::claim_abandoned(store_, game_);
    if (resumed) {
        std::tie(slot_, round_) = std::move(*resumed);
        if (round_->kind() == RoundKind::ordinary && round_->mode() != mode()) {
            difficulty_ = round_->mode().difficulty;
        }
    }
}

void Game::begin(const Round& round) {
    slot_ = RoundSlot::claim_empty_for(store_, round);
    round_ = round;
    save_round();
}

void Game::lose_round_in_play() {
    return_to_round();
    if (is_playing()) {
        give_up();
    }
    round_.reset();
    entry_.reset();
}

void Game::save_round() {
    if (round_->is_over()) {
        record_round();
    } else {
        save_text(slot_.value().key(), round_value(*round_));
    }
}

void Game::record_round() {
    const std::optional<int> best_before = scores().best_accuracy;
    entry_ = ScoreBook(store_).record(*round_, today(), slot_.value().key());
    slot_.reset();
    if (round_->attempts_used() > 0) {
        finished_ = {*round_, review(*round_), scores().best_accuracy > best_before};
    }
}

void Game::save_text(const std::string& key, std::string_view value) {
    store_.update(
        [key, value = std::string(value)](Settings& settings) { settings.set_text(key, value); });
}

void Game::save_flag(const char* key, bool value) {
    store_.update([key, value](Settings& settings) { settings.set_flag(key, value); });
}

} // namespace parlor
