#include "model/game/rules/game_mode.h"

#include "model/game/rules/game_rules.h"

namespace parlor {
namespace {

struct ListedGame {
    std::string_view id;
    std::string_view name;
    const GameRules& (*rules)();
};

// In the order of GameKind.
constexpr std::array<ListedGame, all_games.size()> listed_games = {{
    {"classic", "Classic", classic_rules},
    {"lie", "One Lie", lie_rules},
    {"bulls", "Bulls and Cows", bulls_rules},
}};

const ListedGame& listed(GameKind game) {
    return listed_games.at(static_cast<std::size_t>(game));
}

} // namespace

const GameRules& rules_for(GameKind game) {
    return listed(game).rules();
}

std::string_view id_of(GameKind game) {
    return listed(game).id;
}

std::optional<GameKind> game_with_id(std::string_view id) {
    for (const GameKind game : all_games) {
        if (id_of(game) == id) {
            return game;
        }
    }
    return std::nullopt;
}

std::string_view name_of(GameKind game) {
    return listed(game).name;
}

bool is_offered(GameMode mode) {
    return rules_for(mode.game).limits(mode.difficulty).has_value();
}

GameMode nearest_mode(GameKind game, Difficulty difficulty) {
    return {game, is_offered({game, difficulty}) ? difficulty : Difficulty::classic};
}

GameLimits limits_of(GameMode mode) {
    return rules_for(mode.game).limits(mode.difficulty).value();
}

} // namespace parlor
