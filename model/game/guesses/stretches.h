#pragma once

#include "model/game/guesses/attempt.h"

#include <span>
#include <vector>

namespace parlor {

/// Neighbouring numbers of which the answers say the same.
struct NumberStretch {
    enum class Standing { possible, possible_after_a_lie, ruled_out };

    Range numbers;
    Standing standing;

    bool operator==(const NumberStretch&) const = default;
};

/// All of `numbers`, from low to high, as Too Low and Too High have cut them up.
[[nodiscard]] std::vector<NumberStretch>
stretches_of(Range numbers, std::span<const Attempt> attempts, bool may_lie);

} // namespace parlor
