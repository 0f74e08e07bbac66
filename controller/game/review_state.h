#pragma once

#include "model/game/round.h"

namespace parlor {

struct ReviewState {
    std::string summary;
    std::vector<std::string> headings;
    /// One for each attempt.
    std::vector<std::vector<std::string>> rows;
};

[[nodiscard]] ReviewState review_state(const Round& round);

} // namespace parlor
