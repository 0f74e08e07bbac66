#pragma once

#include "model/game/round/range.h"

#include <array>
#include <optional>
#include <string_view>

namespace parlor {

enum class Difficulty { easy, classic, hard, expert };

inline constexpr std::array all_difficulties = {Difficulty::easy, Difficulty::classic,
                                                Difficulty::hard, Difficulty::expert};

struct DifficultyRules {
    /// Its word on the command line and in the settings.
    std::string_view id;
    std::string_view name;
    Range numbers;
    int attempts;
};

[[nodiscard]] const DifficultyRules& rules_of(Difficulty difficulty);
[[nodiscard]] std::optional<Difficulty> difficulty_with_id(std::string_view id);

} // namespace parlor
