#pragma once

#include "controller/shell/dialog_view.h"
#include "model/game/saving/score_book.h"

namespace parlor::game {

class ScoresController {
public:
    enum class Command { rename, reset };

    struct State {
        GameMode mode{};
        /// Place, attempts, name and date.
        std::vector<std::vector<std::string>> top_ten;
        std::size_t selected = 0;
        std::string played;
        std::string win_rate;
        std::string streak;
        std::string best_streak;
        std::string best_accuracy;
        std::string daily_streak;
        /// The chart's bars: the wins in 1 attempt, in 2, and so on.
        std::vector<int> wins;
        std::string chart_in_words;
        CommandStates commands;
    };
    using View = DialogView<State>;

    ScoresController(View& view, Prompts& prompts, Store& store)
        : view_(view), prompts_(prompts), score_book_(store) {}

    void run(Command command);
    void choose(GameMode mode);
    /// `place` counts from 0.
    void select(std::size_t place) { selected_ = place; }

private:
    [[nodiscard]] State state() const;
    void rename();
    void reset();

    View& view_;
    Prompts& prompts_;
    ScoreBook score_book_;
    GameMode mode_{GameKind::classic, Difficulty::classic};
    /// The scores as shown. `selected_` is a place in these, even if another copy has added more.
    Scores scores_;
    std::size_t selected_ = 0;
};

} // namespace parlor::game
