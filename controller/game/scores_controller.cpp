#include "controller/game/scores_controller.h"

#include "controller/game/player_names.h"
#include "controller/game/words.h"

namespace parlor::game {

void ScoresController::run(Command command) {
    if (state().commands.allows(command)) {
        command == Command::rename ? rename() : reset();
    }
}

void ScoresController::choose(GameMode mode) {
    mode_ = nearest_mode(mode.game, mode.difficulty);
    scores_ = score_book_.scores(mode_);
    selected_ = std::min(selected_, std::max<std::size_t>(scores_.top_ten.size(), 1) - 1);
    view_.show(state());
}

void ScoresController::rename() {
    const Entry entry{mode_, selected_, scores_.top_ten.at(selected_)};
    score_book_.rename(entry, ask_new_name(prompts_, entry));
    choose(mode_);
}

void ScoresController::reset() {
    namespace said = words::scores;
    const std::string question = said::reset_question("mode"_a = words::of(mode_));
    if (prompts_.confirm({said::reset_title, question, said::reset_action})) {
        score_book_.reset(mode_);
        view_.focus(); // Its button is about to be disabled.
        choose(mode_);
    }
}

ScoresController::State ScoresController::state() const {
    namespace said = words::scores;
    State state{.mode = mode_,
                .selected = selected_,
                .played = grouped(scores_.played),
                .win_rate = words::percentage(scores_.wins(), scores_.played),
                .streak = grouped(scores_.streak),
                .best_streak = grouped(scores_.best_streak),
                .best_accuracy = words::best_accuracy_of(scores_.best_accuracy),
                .daily_streak = said::days(score_book_.daily(mode_.game).streak.best),
                .commands = {{{Command::rename, selected_ < scores_.top_ten.size()},
                              {Command::reset, scores_ != Scores()}}}};
    for (const Score& score : scores_.top_ten) {
        state.top_ten.push_back({std::to_string(state.top_ten.size() + 1),
                                 std::to_string(score.attempts), shown_name(score.name),
                                 score.date ? date_text(*score.date) : ""});
    }
    state.wins.resize(static_cast<std::size_t>(limits_of(mode_).attempts));
    std::string bars;
    for (const auto& [attempts, count] : scores_.wins_by_attempts) {
        state.wins.at(static_cast<std::size_t>(attempts - 1)) = count;
        const std::string bar = said::bar("wins"_a = said::bar_wins(count),
                                          "attempts"_a = said::bar_attempts(attempts));
        bars = in_turn({bars, bar}, words::list_separator());
    }
    state.chart_in_words = bars.empty() ? said::empty_chart() : said::chart("bars"_a = bars);
    return state;
}

} // namespace parlor::game
