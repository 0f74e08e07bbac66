#include "controller/game/state.h"

#include "controller/game/player_names.h"
#include "controller/game/words.h"

namespace parlor::game {
namespace {

std::string standing_of(const Game& game, const Round& round) {
    if (const std::optional<Entry>& entry = game.entry()) {
        return entry->place == 0 ? words::new_record()
                                 : words::in_top_ten("place"_a = entry->place + 1,
                                                     "name"_a = shown_name(entry->score.name));
    }
    if (round.is_over() && round.kind() == RoundKind::daily) {
        return words::can_share;
    }
    if (round.is_hinted() && round.kind() == RoundKind::ordinary) {
        return round.is_won() ? words::was_hinted : round.is_over() ? Text() : words::hinted;
    }
    return "";
}

std::string news_of(const Game& game, const Round& round) {
    const std::optional<FinishedRound>& finished = game.last_finished();
    return in_turn({round.is_over() && round.attempts_used() > 0
                        ? words::accuracy_of(accuracy_of(finished->steps), finished->most_accurate)
                        : "",
                    standing_of(game, round)});
}

std::string daily_mark_of(const Game& game) {
    const int days = game.daily().streak.days_on(game.today());
    if (game.is_daily_done()) {
        return days == 0 ? words::daily_done() : words::daily_done_in_streak(days);
    }
    return days == 0 ? words::daily_open() : words::daily_open_in_streak(days);
}

std::string status_of(const Game& game) {
    if (game.is_playing()) {
        return words::how_to_guess;
    }
    if (game.round() && game.round()->kind() == RoundKind::friends) {
        return words::friends::how_to_go_on;
    }
    return game.last_finished() ? words::how_to_review : words::how_to_start;
}

/// A daily round or a friend's is not played at the chosen difficulty.
GameMode mode_on_show(const Game& game) {
    return game.is_playing() ? game.mode_in_play() : game.mode();
}

CommandStates commands_of(const Game& game) {
    using enum Command;
    const bool playing = game.is_playing();
    const GameMode mode = mode_on_show(game);
    CommandStates states{.enabled = {{start, !playing},
                                     {submit, playing},
                                     {hint, playing},
                                     {give_up, playing},
                                     {review, game.last_finished().has_value()},
                                     {change_name, game.entry().has_value()},
                                     {daily, !game.is_playing_todays_number()},
                                     {copy_result, game.daily_result().has_value()}},
                         .checked = {{mode.game, true},
                                     {mode.difficulty, true},
                                     {free_mistakes, game.has_free_mistakes()},
                                     {mute, game.is_muted()}},
                         .by_default = playing ? submit : start};
    for (const Difficulty difficulty : all_difficulties) {
        states.enabled[difficulty] = is_offered({mode.game, difficulty});
    }
    return states;
}

} // namespace

State state_of(const Game& game, const Remark& remark) {
    const Round round = game.round().value_or(Round(game.mode(), {}));
    const int used = round.attempts_used();
    const int allowed = round.limits().attempts;
    const Scores scores = game.scores();
    const std::vector<Score>& top_ten = scores.top_ten;

    SearchState search = search_of(round, remark.guess);
    if (!game.round()) {
        search.prompt =
            words::with_range(words::of_game(game.mode().game).find, round.limits().numbers);
    }
    search.mood = remark.mood;
    search.subject = remark.subject;
    search.headline = remark.headline;
    search.detail = remark.detail;
    search.news = news_of(game, round);
    return {.mode = mode_on_show(game),
            .daily_mark = daily_mark_of(game),
            .search = search,
            .board = board_of(round, remark.guess),
            .can_guess = game.is_playing(),
            .guess = remark.guess,
            .pips = {round.is_over() ? used : allowed - used, allowed},
            .attempts_left = round.is_over() ? words::attempts_used(allowed, "used"_a = used)
                                             : words::attempts_left(allowed - used),
            .score_title = words::score_title("mode"_a = words::of(round.mode())),
            .guess_count = std::to_string(remark.resets_count ? 0 : used),
            .best_score = top_ten.empty() ? words::no_score : std::to_string(top_ten[0].attempts),
            .best_accuracy = words::best_accuracy_of(scores.best_accuracy),
            .champion = top_ten.empty() ? words::no_champion() : shown_name(top_ten[0].name),
            .status = remark.notice.empty() ? status_of(game) : remark.notice,
            .commands = commands_of(game)};
}

} // namespace parlor::game
