#pragma once

#include "model/game/round.h"

namespace parlor::game {

struct ReviewState {
    std::string summary;
    /// One for each attempt.
    std::vector<std::vector<std::string>> rows;
};

[[nodiscard]] ReviewState review_state(const Round& round);

} // namespace parlor::game
