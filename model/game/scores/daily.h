#pragma once

#include "model/game/round/grade.h"
#include "model/game/round/round.h"

namespace parlor {

/// Both are the same on every system and in every version: players compare results.
[[nodiscard]] RoundSecret daily_secret(GameKind game, Date date);
/// Classic's.
[[nodiscard]] int daily_number(Date date);

/// How the first try at a day's number went.
struct DailyResult {
    Date date;
    int attempts;
    bool won;
    bool hinted;

    bool operator==(const DailyResult&) const = default;
};

/// Days in a row on which the first try was won.
struct DailyStreak {
    /// The latest day that was played.
    Date last_day{};
    int days = 0;
    int best = 0;

    /// It stands until a whole day has been missed.
    [[nodiscard]] int days_on(Date today) const;
    void add(Date day, bool won);

    bool operator==(const DailyStreak&) const = default;
};

/// All that is remembered of one game's daily rounds.
struct DailyRecord {
    GameKind game = GameKind::classic;
    /// The latest first try.
    std::optional<DailyResult> result;
    /// Of its guesses; empty if release 1.0 saved it.
    std::vector<GuessGrade> grades;
    DailyStreak streak;

    /// Counts a finished first try.
    void add(const Round& round);

    bool operator==(const DailyRecord&) const = default;
};

/// Crossing time zones can turn the date back by this much. A date further ahead came from a wrong
/// clock, and must not block the days until then.
[[nodiscard]] bool has_reached(Date latest, Date day);

/// Text to share, with a square in the colour of each grade. The record must have a result.
[[nodiscard]] std::string shareable_grades(const DailyRecord& record);
/// Of Classic, with plain squares.
[[nodiscard]] std::string shareable(const DailyResult& result);

} // namespace parlor
