#pragma once

#include "model/game/rules/difficulty.h"

namespace parlor {

enum class GameKind { classic, lie, bulls };

inline constexpr std::array all_games = {GameKind::classic, GameKind::lie, GameKind::bulls};

/// A game at one of its difficulties. Each has scores of its own.
struct GameMode {
    GameKind game;
    Difficulty difficulty;

    bool operator==(const GameMode&) const = default;
};

struct GameLimits {
    Range numbers;
    int attempts;

    bool operator==(const GameLimits&) const = default;
};

/// The game's word on the command line and in the settings.
[[nodiscard]] std::string_view id_of(GameKind game);
[[nodiscard]] std::optional<GameKind> game_with_id(std::string_view id);
[[nodiscard]] std::string_view name_of(GameKind game);

/// Whether the game has that difficulty. Every game has Classic.
[[nodiscard]] bool is_offered(GameMode mode);
/// The game at that difficulty if it has it, and otherwise at Classic.
[[nodiscard]] GameMode nearest_mode(GameKind game, Difficulty difficulty);
/// The mode must be offered.
[[nodiscard]] GameLimits limits_of(GameMode mode);

} // namespace parlor
