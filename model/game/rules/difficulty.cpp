#include "model/game/rules/difficulty.h"

namespace parlor {

const DifficultyRules& rules_of(Difficulty difficulty) {
    // Each gives just enough attempts for halving to always win.
    static constexpr std::array<DifficultyRules, all_difficulties.size()> rules = {{
        {"easy", "Easy", {0, 99}, 7},
        {"classic", "Classic", {0, 999}, 10},
        {"hard", "Hard", {0, 9'999}, 14},
        {"expert", "Expert", {0, 999'999}, 20},
    }};
    return rules.at(static_cast<std::size_t>(difficulty));
}

std::optional<Difficulty> difficulty_with_id(std::string_view id) {
    for (const Difficulty difficulty : all_difficulties) {
        if (rules_of(difficulty).id == id) {
            return difficulty;
        }
    }
    return std::nullopt;
}

} // namespace parlor
