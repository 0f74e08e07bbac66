#include "controller/game/state.h"

#include "controller/game/daily_state.h"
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

std::array<Figure, 2> figures_of(const Game& game, const Round& round, const Scores& scores) {
    namespace said = words::daily;
    if (!round.is_daily()) {
        return {{{words::best_accuracy, words::best_accuracy_of(scores.best_accuracy)},
                 {words::champion, scores.top_ten.empty() ? words::no_champion()
                                                          : shown_name(scores.top_ten[0].name)}}};
    }
    const DailyRecord record = game.daily();
    const std::string result = !record.is_done_on(round.date()) ? said::unfinished()
                               : record.result.value().won ? said::won_in(record.result->attempts)
                                                           : said::was_lost();
    return {{{said::today, result},
             {said::streak, words::scores::days(record.streak.days_on(game.today()))}}};
}

void add_grades(State& state, const std::vector<ReviewStep>& steps) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const std::string grade = words::name_of(steps[index].grade);
        std::string& line =
            state.board ? state.board->rows.at(index).spoken : state.search.history.at(index);
        line = words::daily::graded("answer"_a = line, "grade"_a = grade);
        if (state.board) {
            state.board->rows.at(index).grade = grade;
        }
    }
}

std::string status_of(const Game& game) {
    if (game.is_playing()) {
        return game.mode().game == GameKind::bulls ? words::how_to_guess_a_code
                                                   : words::how_to_guess;
    }
    if (game.has_round_set_aside()) {
        return words::how_to_return;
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
    CommandStates states{
        .enabled = {{start, !playing},
                    {submit, playing},
                    {hint, playing},
                    {cross_off, playing && mode.game == GameKind::bulls},
                    {give_up, playing},
                    {review, game.last_finished().has_value()},
                    {change_name, game.entry().has_value()},
                    {daily, !game.is_playing_todays_number()},
                    {replay_daily, game.is_daily_done() && !game.is_playing_todays_number()},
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
    State state{
        .mode = mode_on_show(game),
        .daily_mark = daily_mark_of(game.daily(), game.today()),
        .search = search,
        .board = board_of(round, remark.guess),
        .can_guess = game.is_playing(),
        .guess = remark.guess,
        .pips = {allowed - used, allowed},
        .attempts_left = words::attempts_left(allowed - used),
        .score_title = round.is_daily()
                           ? words::daily::title("game"_a = words::name_of(round.mode().game))
                           : words::score_title("mode"_a = words::of(round.mode())),
        .guess_count = std::to_string(remark.resets_count ? 0 : used),
        .best_score = top_ten.empty() ? words::no_score : std::to_string(top_ten[0].attempts),
        .standing = figures_of(game, round, scores),
        .offers_sharing = round.is_daily() && round.is_over() && game.daily_result(),
        .status = remark.notice.empty() ? status_of(game) : remark.notice,
        .commands = commands_of(game)};
    if (state.board && !state.can_guess) {
        state.board->typed.reset();
    }
    if (round.is_daily() && round.is_over() && used > 0) {
        add_grades(state, game.last_finished().value().steps);
    }
    return state;
}

} // namespace parlor::game
