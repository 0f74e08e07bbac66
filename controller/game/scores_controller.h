#pragma once

#include "controller/game/questions.h"
#include "model/game/score_book.h"

namespace parlor {

struct ScoresState {
    Difficulty difficulty;
    /// Place, attempts, name and date.
    std::vector<std::vector<std::string>> top_ten;
    std::string played;
    std::string win_rate;
    std::string streak;
    std::string best_streak;
    /// The chart's bars: the wins in 1 attempt, in 2, and so on.
    std::vector<int> wins;
    std::string chart_in_words;
    bool can_reset;
};

class ScoresView : public Questions {
public:
    virtual void show(const ScoresState& state) = 0;
};

class ScoresController {
public:
    ScoresController(ScoresView& view, Store& store) : view_(view), score_book_(store) {}

    void choose(Difficulty difficulty);
    /// `place` counts from 0.
    void rename(std::size_t place);
    void reset();

private:
    ScoresView& view_;
    ScoreBook score_book_;
    Difficulty difficulty_ = Difficulty::classic;
    /// What is on show, which is what the player means by a place.
    Scores scores_;
};

} // namespace parlor
