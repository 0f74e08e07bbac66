#pragma once

#include "model/game/round.h"

namespace parlor {

struct NumberLine {
    /// The stretch that is drawn.
    Range shown{0, 0};
    Range possible{0, 0};
    /// The same in words.
    std::string caption;
};

/// The view holds still while what is possible shrinks within it, and zooms in only when that has
/// become hard to see.
[[nodiscard]] NumberLine number_line(Range numbers, const std::vector<Attempt>& attempts);

} // namespace parlor
