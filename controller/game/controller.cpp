#include "controller/game/controller.h"

#include "controller/game/words.h"

namespace parlor::game {

Controller::Controller(View& view, const Services& services, World world)
    : view_(view), services_(services), game_(services.store, std::move(world)) {
    remark_ = game_.is_playing() ? Remark{Mood::waiting, words::welcome_back, words::as_you_left_it}
                                 : Remark{Mood::waiting, words::ready};
}

void Controller::show() {
    view_.show(state_of(game_, remark_));
}

void Controller::run(Command command) {
    if (state_of(game_, remark_).commands.allows(command)) {
        perform(command);
        show();
    }
}

void Controller::edit_guess(std::string text) {
    remark_.guess = std::move(text);
}

void Controller::perform(Command command) {
    switch (command) {
    case Command::start:
        game_.start();
        return say({.headline = words::make_a_guess});
    case Command::submit:
        return submit();
    case Command::hint:
        return hint();
    case Command::give_up:
        game_.give_up();
        return end_round();
    case Command::review:
        return view_.open_review(review_state(*game_.round()));
    case Command::easy:
        return choose(Difficulty::easy);
    case Command::classic:
        return choose(Difficulty::classic);
    case Command::hard:
        return choose(Difficulty::hard);
    case Command::expert:
        return choose(Difficulty::expert);
    case Command::daily:
        return start_daily();
    case Command::copy_result:
        return copy_result();
    case Command::swap_roles:
        return view_.open_swap_roles(game_.difficulty_in_play());
    case Command::scores:
        return view_.open_scores(game_.difficulty_in_play());
    case Command::free_mistakes:
        game_.set_free_mistakes(!game_.has_free_mistakes());
        return notify(game_.has_free_mistakes() ? words::mistakes_free : words::mistakes_cost);
    case Command::mute:
        game_.set_muted(!game_.is_muted());
        return notify(game_.is_muted() ? words::sounds_off : words::sounds_on);
    }
}

void Controller::start_daily() {
    if (may_end_round(words::end_round::for_daily)) {
        game_.start_daily();
        const bool practice = game_.round()->kind() == RoundKind::daily_practice;
        say({.headline = words::make_a_guess, .detail = practice ? words::just_practice : ""});
    }
}

void Controller::submit() {
    const Turn turn = game_.submit(remark_.guess);
    if (!game_.is_playing()) {
        return end_round();
    }
    const auto [mood, sound] =
        turn.verdict == Verdict::too_low    ? std::pair(Mood::too_low, "too_low.wav")
        : turn.verdict == Verdict::too_high ? std::pair(Mood::too_high, "too_high.wav")
                                            : std::pair(Mood::puzzled, "not_a_number.wav");
    play(sound);
    say({mood, words::of(turn.verdict), turn.free ? words::cost_nothing : ""});
}

void Controller::hint() {
    const std::string best = with_commas(game_.take_hint());
    say({Mood::waiting, fmt::format(words::hint, "number"_a = best), words::why_the_hint, best});
}

void Controller::end_round() {
    const Round& round = *game_.round();
    if (!round.is_won()) {
        play("loss.wav");
        return say({Mood::lost, round.is_given_up() ? words::gave_up : words::out_of_attempts,
                    fmt::format(words::number_was, "number"_a = with_commas(round.secret()))});
    }
    const bool new_champion = game_.entry() && game_.entry()->place == 0;
    play(new_champion ? "new_record.wav" : "win.wav");
    say({Mood::won, words::won(round.attempts_used())});
    if (new_champion) {
        name_champion(*game_.entry());
    }
}

void Controller::name_champion(const Entry& entry) {
    ScoreBook score_book(services_.store);
    const std::optional<std::string> name = services_.prompts.ask_text(
        {.title = words::naming::champion_title,
         .message = words::naming::best_yet(entry.score.attempts,
                                            "difficulty"_a = rules_of(entry.difficulty).name),
         .label = words::naming::label,
         .text = score_book.last_name(),
         .longest = longest_name});
    score_book.rename(entry, name.value_or(""));
    remark_.resets_count = true;
}

void Controller::copy_result() {
    if (const std::optional<DailyResult> result = game_.daily_result()) {
        notify(services_.clipboard.copy(shareable(*result))
                   ? fmt::format(words::copied, "date"_a = date_text(result->date))
                   : words::not_copied);
    }
}

void Controller::choose(Difficulty difficulty) {
    const bool is_new =
        difficulty != game_.difficulty() || difficulty != game_.difficulty_in_play();
    if (is_new && may_end_round(words::end_round::for_difficulty)) {
        const std::string lost =
            game_.is_playing()
                ? fmt::format(words::number_was, "number"_a = with_commas(game_.round()->secret()))
                : "";
        game_.set_difficulty(difficulty);
        say({.headline = words::ready, .detail = lost});
    }
}

bool Controller::may_end_round(const std::string& action) {
    return !game_.is_playing() || game_.round()->kind() == RoundKind::daily_practice ||
           services_.prompts.confirm({words::end_round::title, words::end_round::question, action});
}

void Controller::say(Remark remark) {
    remark_ = std::move(remark);
    const State state = state_of(game_, remark_);
    view_.show(state);
    if (state.can_guess) {
        view_.focus_guess();
    }
    const SearchState& search = state.search;
    services_.prompts.announce(in_turn(
        {search.headline, search.detail, state.can_guess ? search.line.caption : search.news},
        "\n"));
}

void Controller::notify(std::string notice) {
    remark_.notice = std::move(notice);
    services_.prompts.announce(remark_.notice);
}

void Controller::play(const std::string& sound) {
    if (!game_.is_muted()) {
        services_.sounds.play(sound);
    }
}

} // namespace parlor::game
