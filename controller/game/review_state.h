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
    std::string grade_name;
    /// Why it got that grade.
    std::string comment;
    /// Empty unless a certain win was lost here.
    std::string warning;
};

struct ReviewState {
    std::string summary;
    std::vector<ReviewRow> rows;
    std::string method;
    /// All of it, for a screen reader.
    std::string spoken;
};

[[nodiscard]] ReviewState review_state(const FinishedRound& finished);

} // namespace parlor::game
