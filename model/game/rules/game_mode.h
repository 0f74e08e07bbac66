#pragma once

#include "model/game/guesses/range.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace parlor {

/// The values seed the daily secrets, so they must never change.
enum class GameKind { classic = 0, lie = 1, bulls = 2 };
enum class Difficulty { easy, classic, hard, expert };

inline constexpr std::array all_games = {GameKind::classic, GameKind::lie, GameKind::bulls};
inline constexpr std::array all_difficulties = {Difficulty::easy, Difficulty::classic,
                                                Difficulty::hard, Difficulty::expert};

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

/// Classic's limits at one difficulty.
struct DifficultyRules {
    /// Its word on the command line and in the settings.
    std::string_view id;
    Range numbers;
    int attempts;
};

[[nodiscard]] DifficultyRules rules_of(Difficulty difficulty);
[[nodiscard]] std::optional<Difficulty> difficulty_with_id(std::string_view id);
/// The game's word on the command line and in the settings.
[[nodiscard]] std::string_view id_of(GameKind game);
[[nodiscard]] std::optional<GameKind> game_with_id(std::string_view id);

/// Whether the game has that difficulty. Every game has Classic.
[[nodiscard]] bool is_offered(GameMode mode);
[[nodiscard]] std::vector<Difficulty> difficulties_of(GameKind game);
/// The game at that difficulty if it has it, and otherwise at Classic.
[[nodiscard]] GameMode nearest_mode(GameKind game, Difficulty difficulty);
/// The mode must be offered.
[[nodiscard]] GameLimits limits_of(GameMode mode);

} // namespace parlor
