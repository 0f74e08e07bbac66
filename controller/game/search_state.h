#pragma once

#include "model/game/guesses/stretches.h"
#include "model/game/round/round.h"

namespace parlor::game {

/// What the picture shows.
enum class Mood { waiting, too_low, too_high, puzzled, won, lost };

struct LinePiece {
    NumberStretch stretch;
    /// Its share of the line, against the other pieces'.
    int width;
};

struct NumberLine {
    /// The stretch that is drawn.
    Range shown{0, 0};
    /// From the lowest number that is possible to the highest.
    Range possible{0, 0};
    /// All of `shown`, from left to right.
    std::vector<LinePiece> pieces;
    /// The earlier guesses that are in view.
    std::vector<Attempt> marks;
    /// What the guess box holds, or the number once the round is over.
    std::optional<int> picked;
    /// What is possible, in words.
    std::string caption;
};

/// A search for a number, whoever is guessing.
struct SearchState {
    Mood mood = Mood::waiting;
    std::string prompt;
    /// The guess that the headline answers, which stands before it.
    std::string subject;
    std::string headline;
    std::string detail;
    /// What the round did to the scores.
    std::string news;
    NumberLine line;
    std::vector<std::string> history;
};

/// The line and the history that these attempts make; the words are the caller's to add. Where an
/// answer may be false, give the attempts that are left.
[[nodiscard]] SearchState search_state(Range numbers, const std::vector<Attempt>& attempts,
                                       std::optional<int> turns_for_a_lie = {});

} // namespace parlor::game
