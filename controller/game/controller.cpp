#include "controller/game/controller.h"

#include "controller/game/daily_state.h"
#include "controller/game/player_names.h"
#include "controller/game/shared_result.h"
#include "controller/game/typed_text.h"
#include "controller/game/words.h"

#include <algorithm>

namespace parlor::game {

Controller::Controller(View& view, const Services& services, World world)
    : view_(view), services_(services), game_(services.store, std::move(world)) {
    remark_ = game_.is_playing() ? remark_on_return() : remark_between_rounds(game_.mode().game);
}

void Controller::show() {
    view_.show(state_of(game_, remark_));
}

void Controller::run(CommandId command) {
    if (!state_of(game_, remark_).commands.allows(command)) {
        return;
    }
    if (const auto game = command.as<GameKind>()) {
        choose(*game);
    } else if (const auto difficulty = command.as<Difficulty>()) {
        choose(*difficulty);
    } else {
        perform(command.as<Command>().value());
    }
    show();
}

void Controller::edit_guess(std::string text) {
    remark_.guess = std::move(text);
    show();
}

void Controller::pick(int number) {
    if (game_.is_playing()) {
        edit_guess(grouped(number));
        services_.prompts.announce(remark_.guess);
    }
}

void Controller::move_pick(int numbers, int tenths) {
    const NumberLine line = state_of(game_, remark_).search.line;
    const int step = numbers + tenths * std::max(1, line.possible.size() / 10);
    pick(line.picked ? std::clamp(*line.picked + step, line.shown.low, line.shown.high)
                     : std::clamp(line.shown.middle(), line.possible.low, line.possible.high));
}

void Controller::pick_digit(char digit) {
    if (game_.is_playing()) {
        std::string code = digits_in(remark_.guess);
        if (std::erase(code, digit) == 0 && std::ssize(code) < code_length) {
            code += digit;
        }
        edit_guess(code);
    }
}

void Controller::cross_off(std::size_t digit) {
    if (game_.is_playing()) {
        const bool crossed = !game_.round()->crossed_off().test(digit);
        game_.cross_off(digit, crossed);
        services_.prompts.announce((crossed ? words::bulls::crossed_off
                                            : words::bulls::not_crossed_off)("digit"_a = digit));
    }
    show();
    view_.focus_guess(); // or the next guess would be crossed off too
}

void Controller::perform(Command command) {
    switch (command) {
    case Command::start:
        return start();
    case Command::submit:
        return submit();
    case Command::hint:
        return hint();
    case Command::cross_off:
        return view_.focus_digit_keys();
    case Command::give_up:
        return give_up();
    case Command::review:
        return view_.open_review(review_state(*game_.last_finished()));
    case Command::change_name:
        return game_.rename_entry(ask_new_name(services_.prompts, *game_.entry()));
    case Command::daily:
        return open_daily();
    case Command::replay_daily:
        return start_daily();
    case Command::copy_result:
        return copy_result();
    case Command::friends_number:
        return start_friends();
    case Command::swap_roles:
        return view_.open_swap_roles(game_.mode_in_play().difficulty);
    case Command::scores:
        return view_.open_scores(game_.mode_in_play());
    case Command::free_mistakes:
        game_.set_free_mistakes(!game_.has_free_mistakes());
        return notify(game_.has_free_mistakes() ? words::mistakes_free : words::mistakes_cost);
    case Command::mute:
        game_.set_muted(!game_.is_muted());
        return notify(game_.is_muted() ? words::sounds_off : words::sounds_on);
    case Command::full_screen:
        return view_.toggle_full_screen();
    }
}

void Controller::start() {
    if (game_.return_to_round()) {
        return say(remark_on_return());
    }
    game_.start();
    say(remark_on_start(*game_.round()));
}

void Controller::hint() {
    if (!game_.round()->may_set_record() ||
        services_.prompts.confirm({words::hint_title, words::hinted, words::take_hint})) {
        say(remark_on_hint(game_.mode().game, game_.take_hint()));
    }
}

void Controller::open_daily() {
    if (game_.show_finished_daily()) {
        Remark remark = remark_on_end(*game_.round());
        remark.sets_the_scene = true;
        say(remark);
    } else if (game_.is_daily_done()) { // by a release that kept no guesses
        notify(daily_mark_of(game_.daily(), game_.today()));
    } else {
        start_daily();
    }
}

void Controller::start_daily() {
    if (may_end_round(words::end_round::for_daily)) {
        game_.start_daily();
        say(remark_on_start(*game_.round()));
    }
}

void Controller::start_friends() {
    choose(GameKind::classic);
    if (!may_end_round(words::end_round::for_friend)) {
        return;
    }
    if (const std::optional<FriendsNumber> chosen = view_.ask_friends_number(friends_numbers_)) {
        friends_numbers_ = chosen->numbers;
        game_.start_friends(chosen->numbers, chosen->secret);
        say(remark_on_start(*game_.round()));
    }
}

void Controller::submit() {
    const bool is_code = game_.mode().game == GameKind::bulls;
    const Turn turn = game_.submit(is_code ? remark_.guess : without_grouping(remark_.guess));
    if (!game_.is_playing()) {
        return end_round();
    }
    const Remark remark = remark_on_miss(*game_.round(), turn, remark_.guess);
    play(remark.mood == Mood::puzzled    ? "not_a_number.wav"
         : remark.mood == Mood::too_high ? "too_high.wav"
                                         : "too_low.wav");
    say(remark);
}

void Controller::give_up() {
    namespace said = words::end_round;
    const Round& round = *game_.round();
    if (round.kind() == RoundKind::daily) {
        const Text cost = round.counts() ? said::daily_lost : said::daily_put_away;
        if (!services_.prompts.confirm({said::give_up_title, cost, said::give_up})) {
            return;
        }
    } else if (!may_end_round(said::give_up)) {
        return;
    }
    game_.give_up();
    game_.round() ? end_round() : say({.headline = words::ready, .detail = words::daily_kept});
}

void Controller::end_round() {
    const bool new_champion = game_.entry() && game_.entry()->place == 0;
    play(new_champion ? "new_record.wav" : game_.round()->is_won() ? "win.wav" : "loss.wav");
    say(remark_on_end(*game_.round()));
    if (new_champion) {
        game_.rename_entry(ask_champions_name(services_.prompts, *game_.entry(),
                                              ScoreBook(services_.store).last_name()));
        remark_.resets_count = true;
    }
}

void Controller::copy_result() {
    if (const DailyRecord daily = game_.daily(); daily.result) {
        notify(services_.clipboard.copy(shared_result(daily))
                   ? words::copied("date"_a = date_text(daily.result->date))
                   : words::not_copied());
    }
}

void Controller::choose(GameKind game) {
    if (game != game_.mode().game) {
        game_.set_game(game);
        say(game_.is_playing() ? remark_on_return() : remark_between_rounds(game));
    }
}

void Controller::choose(Difficulty difficulty) {
    const bool is_new =
        difficulty != game_.difficulty() || difficulty != game_.mode_in_play().difficulty;
    if (is_new && may_end_round(words::end_round::for_difficulty)) {
        const Remark remark = remark_on_leaving();
        game_.set_difficulty(difficulty);
        say(remark);
    }
}

bool Controller::may_end_round(Text action) {
    namespace said = words::end_round;
    if (game_.return_to_round()) { // The player must see what the question is about.
        say(remark_on_return());
    }
    if (!game_.is_playing()) {
        return true;
    }
    const Round& round = *game_.round();
    if (round.kind() == RoundKind::friends) {
        return services_.prompts.confirm({said::title, said::friends_question, action});
    }
    const Text cost = round.counts() ? said::question : said::practice_question;
    return round.attempts().empty() || services_.prompts.confirm({said::title, cost, action});
}

Remark Controller::remark_on_leaving() const {
    Remark remark = remark_between_rounds(game_.mode().game);
    // A daily round with no guess can still be played, so its number stays hidden.
    if (game_.is_playing() && game_.round()->attempts_used() > 0) {
        remark.detail = in_turn({words::round_ended(), secret_of(*game_.round()), remark.detail});
    }
    return remark;
}

void Controller::say(Remark remark) {
    remark_ = std::move(remark);
    const State state = state_of(game_, remark_);
    view_.show(state);
    if (state.can_guess) {
        view_.focus_guess();
    }
    const SearchState& search = state.search;
    services_.prompts.announce(in_turn({remark_.sets_the_scene ? search.prompt : "",
                                        in_turn({search.subject, search.headline}), search.detail,
                                        state.can_guess ? search.line.caption : search.news,
                                        state.can_guess ? state.attempts_left : ""},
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
