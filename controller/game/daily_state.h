#pragma once

#include "controller/shell/command_table.h"
#include "model/game/scores/daily.h"
#include "model/storage/store.h"

namespace parlor::game {

/// Whether today's daily round was won, lost or not yet played, and the streak.
[[nodiscard]] std::string daily_mark_of(const DailyRecord& record, Date today);
/// The three daily rounds, for the home window.
[[nodiscard]] std::vector<Invitation> daily_invitations(Store& store, Date today);

} // namespace parlor::game
