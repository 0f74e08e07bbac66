#pragma once

#include "model/game/date.h"

namespace parlor {

/// The same on every system and in every version: players compare results.
[[nodiscard]] int daily_number(Date date);

/// How the first try at a day's number went.
struct DailyResult {
    Date date;
    int attempts;
    bool won;
    bool hinted;

    bool operator==(const DailyResult&) const = default;
};

/// Text to share. Every attempt is the same square, since arrows would spell the number out.
[[nodiscard]] std::string shareable(const DailyResult& result);

} // namespace parlor
