#include "controller/game/scores_controller.h"

#include "controller/game/game_words.h"
#include "model/text/wording.h"

#include <fmt/format.h>

namespace parlor {

void ScoresController::choose(Difficulty difficulty) {
    difficulty_ = difficulty;
    scores_ = score_book_.scores(difficulty);
    ScoresState state{.difficulty = difficulty,
                      .played = with_commas(scores_.played),
                      .win_rate = percentage(scores_.wins(), scores_.played),
                      .streak = with_commas(scores_.streak),
                      .best_streak = with_commas(scores_.best_streak),
                      .can_reset = scores_ != Scores()};
    for (const Score& score : scores_.top_ten) {
        state.top_ten.push_back({std::to_string(state.top_ten.size() + 1),
                                 std::to_string(score.attempts), score.name,
                                 score.date ? date_text(*score.date) : ""});
    }
    state.wins.resize(static_cast<std::size_t>(rules_of(difficulty).attempts));
    std::vector<std::string> bars;
    for (const auto& [attempts, count] : scores_.wins_by_attempts) {
        state.wins.at(static_cast<std::size_t>(attempts - 1)) = count;
        bars.push_back(counted(count, "win") + " in " + counted(attempts, "attempt"));
    }
    state.chart_in_words =
        bars.empty() ? "Chart: no wins yet" : fmt::format("Chart: {}", fmt::join(bars, ", "));
    view_.show(state);
}

void ScoresController::rename(std::size_t place) {
    if (place >= scores_.top_ten.size()) {
        return;
    }
    const Entry entry{difficulty_, place, scores_.top_ten[place]};
    const std::string message = fmt::format("Number {} in the top ten, with {}.", place + 1,
                                            counted(entry.score.attempts, "attempt"));
    if (const auto name = view_.ask_name({"Rename", message, entry.score.name, longest_name})) {
        score_book_.rename(entry, *name);
        choose(difficulty_);
    }
}

void ScoresController::reset() {
    const std::string question =
        fmt::format("The champion, the top ten and the statistics of {} will be erased for good.",
                    rules_of(difficulty_).name);
    if (view_.confirm({"Reset Scores?", question, "Reset"})) {
        score_book_.reset(difficulty_);
        choose(difficulty_);
    }
}

} // namespace parlor
