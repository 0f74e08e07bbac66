#pragma once

#include "controller/game/search_state.h"
#include "model/game/game.h"

namespace parlor::game {

/// What the last action has to say, which the game itself does not remember.
struct Remark {
    Mood mood = Mood::waiting;
    std::string headline;
    std::string detail;
    /// What the guess box holds.
    std::string guess;
    /// The guess that the headline answers.
    std::string subject;
    std::string notice;
    /// The count returns to 0 once a new champion has been named.
    bool resets_count = false;
    /// A new game or round, whose prompt a listener has yet to hear.
    bool sets_the_scene = false;
};

[[nodiscard]] Remark remark_between_rounds(GameKind game);
[[nodiscard]] Remark remark_on_return();
[[nodiscard]] Remark remark_on_start(const Round& round);
/// For a turn after which the round goes on.
[[nodiscard]] Remark remark_on_miss(const Round& round, const Turn& turn, const std::string& typed);
[[nodiscard]] Remark remark_on_hint(GameKind game, int best_guess);
[[nodiscard]] Remark remark_on_end(const Round& round);

} // namespace parlor::game
