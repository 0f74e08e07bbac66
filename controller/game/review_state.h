#pragma once

#include "model/game/game.h"

namespace parlor::game {

struct ReviewRow {
    /// "500  ▼ Too High"
    std::string attempt;
    /// The bar's length before the answer and after it, from 0 to 1. The scale is logarithmic, so
    /// that the later bars can still be seen.
    double before;
    double after;
    std::string left;
    GuessGrade grade;
    /// The grade in words, with the best guess if this was not one.
    std::string comment;
};

struct ReviewState {
    std::string summary;
    std::vector<ReviewRow> rows;
    /// All of it, for a screen reader.
    std::string spoken;
};

[[nodiscard]] ReviewState review_state(const FinishedRound& finished);

} // namespace parlor::game
