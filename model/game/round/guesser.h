#pragma once

#include "model/game/round/round.h"

namespace parlor {

/// The game with the roles swapped: Parlor finds the player's number by halving.
class Guesser {
public:
    explicit Guesser(Range numbers) : numbers_(numbers) {}

    /// There is one while the number is not found and the answers can all be true.
    [[nodiscard]] std::optional<int> next_guess() const;
    /// Answers the next guess, if there is one, with too_low, too_high or correct.
    void answer(Verdict verdict);
    /// Forgets one answer and keeps the rest.
    void take_back(std::size_t index);

    [[nodiscard]] Range numbers() const { return numbers_; }
    [[nodiscard]] const std::vector<Attempt>& answers() const { return answers_; }
    [[nodiscard]] Range still_possible() const;
    [[nodiscard]] bool is_found() const;
    /// The indexes of the answers that leave no number: two that contradict each other, or one that
    /// goes beyond the range. Empty while all can be true.
    [[nodiscard]] std::vector<std::size_t> conflict() const;

private:
    Range numbers_;
    std::vector<Attempt> answers_;
};

} // namespace parlor
