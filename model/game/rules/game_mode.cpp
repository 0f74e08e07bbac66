#include "model/game/rules/game_mode.h"

#include "model/game/rules/game_rules.h"

#include <algorithm>

namespace parlor {
namespace {

struct ListedGame {
    std::string_view id;
    const GameRules& (*rules)();
};

ListedGame listed(GameKind game) {
    switch (game) {
    case GameKind::classic:
        break;
    case GameKind::lie:
        return {"lie", lie_rules};
    case GameKind::bulls:
        return {"bulls", bulls_rules};
    }
    return {"classic", classic_rules};
}

} // namespace

DifficultyRules rules_of(Difficulty difficulty) {
    // Each gives just enough attempts for halving to always win.
    switch (difficulty) {
    case Difficulty::easy:
        return {"easy", {0, 99}, 7};
    case Difficulty::classic:
        return {"classic", {0, 999}, 10};
    case Difficulty::hard:
        return {"hard", {0, 9'999}, 14};
    case Difficulty::expert:
        return {"expert", {0, 999'999}, 20};
    }
    return {};
}

std::optional<Difficulty> difficulty_with_id(std::string_view id) {
    const auto* const found =
        std::ranges::find(all_difficulties, id, [](Difficulty each) { return rules_of(each).id; });
    return found == all_difficulties.end() ? std::nullopt : std::optional(*found);
}

const GameRules& rules_for(GameKind game) {
    return listed(game).rules();
}

std::string_view id_of(GameKind game) {
    return listed(game).id;
}

std::optional<GameKind> game_with_id(std::string_view id) {
    const auto* const found = std::ranges::find(all_games, id, id_of);
    return found == all_games.end() ? std::nullopt : std::optional(*found);
}

bool is_offered(GameMode mode) {
    return rules_for(mode.game).limits(mode.difficulty).has_value();
}

std::vector<Difficulty> difficulties_of(GameKind game) {
    std::vector<Difficulty> offered(all_difficulties.begin(), all_difficulties.end());
    std::erase_if(offered, [game](Difficulty each) { return !is_offered({game, each}); });
    return offered;
}

GameMode nearest_mode(GameKind game, Difficulty difficulty) {
    return {game, is_offered({game, difficulty}) ? difficulty : Difficulty::classic};
}

GameLimits limits_of(GameMode mode) {
    return rules_for(mode.game).limits(mode.difficulty).value();
}

} // namespace parlor
