#pragma once

#include "model/game/round.h"

namespace parlor::game {

/// What the picture shows.
enum class Mood { waiting, too_low, too_high, puzzled, won, lost };

struct NumberLine {
    /// The stretch that is drawn.
    Range shown{0, 0};
    Range possible{0, 0};
    /// The same in words.
    std::string caption;
};

/// A search for a number, whoever is guessing.
struct SearchState {
    Mood mood = Mood::waiting;
    std::string prompt;
    std::string headline;
    std::string detail;
    /// What the round did to the scores.
    std::string news;
    NumberLine line;
    std::vector<std::string> history;
};

/// The line and the history that these attempts make; the words are the caller's to add.
[[nodiscard]] SearchState search_state(Range numbers, const std::vector<Attempt>& attempts);

} // namespace parlor::game
