#include "controller/game/scores_controller.h"

#include "controller/game/words.h"

namespace parlor::game {

void ScoresController::run(Command command) {
    if (state().commands.allows(command)) {
        command == Command::rename ? rename() : reset();
    }
}

void ScoresController::choose(Difficulty difficulty) {
    difficulty_ = difficulty;
    scores_ = score_book_.scores(difficulty);
    selected_ = std::min(selected_, std::max<std::size_t>(scores_.top_ten.size(), 1) - 1);
    if (scores_.top_ten.empty()) {
        view_.focus();
    }
    view_.show(state());
}

void ScoresController::rename() {
    const Entry entry{difficulty_, selected_, scores_.top_ten.at(selected_)};
    if (const auto name = prompts_.ask_text(
            {.title = words::naming::rename_title,
             .message = words::naming::entry(entry.score.attempts, "place"_a = selected_ + 1),
             .label = words::naming::label,
             .text = entry.score.name,
             .longest = longest_name})) {
        score_book_.rename(entry, *name);
        choose(difficulty_);
    }
}

void ScoresController::reset() {
    namespace said = words::scores;
    const std::string question =
        fmt::format(said::reset_question, "difficulty"_a = rules_of(difficulty_).name);
    if (prompts_.confirm({said::reset_title, question, said::reset_action})) {
        score_book_.reset(difficulty_);
        choose(difficulty_);
    }
}

ScoresController::State ScoresController::state() const {
    namespace said = words::scores;
    State state{.difficulty = difficulty_,
                .selected = selected_,
                .played = with_commas(scores_.played),
                .win_rate = words::percentage(scores_.wins(), scores_.played),
                .streak = with_commas(scores_.streak),
                .best_streak = with_commas(scores_.best_streak),
                .commands = {{{Command::rename, selected_ < scores_.top_ten.size()},
                              {Command::reset, scores_ != Scores()}}}};
    for (const Score& score : scores_.top_ten) {
        state.top_ten.push_back({std::to_string(state.top_ten.size() + 1),
                                 std::to_string(score.attempts), score.name,
                                 score.date ? date_text(*score.date) : ""});
    }
    state.wins.resize(static_cast<std::size_t>(rules_of(difficulty_).attempts));
    std::string bars;
    for (const auto& [attempts, count] : scores_.wins_by_attempts) {
        state.wins.at(static_cast<std::size_t>(attempts - 1)) = count;
        const Plural& bar = attempts == 1 ? said::first_bar : said::bar;
        bars = in_turn({bars, bar(count, "attempts"_a = attempts)}, ", ");
    }
    state.chart_in_words =
        bars.empty() ? said::empty_chart : fmt::format(said::chart, "bars"_a = bars);
    return state;
}

} // namespace parlor::game
