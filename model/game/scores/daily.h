#pragma once

#include "model/game/round/review.h"

namespace parlor {

/// The same on every system and in every version: players compare results.
[[nodiscard]] RoundSecret daily_secret(GameKind game, Date date);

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
    /// One for each guess of `result`; empty if release 1.0 saved that.
    std::vector<GuessGrade> grades;
    DailyStreak streak;
    /// The round of `result`; empty if a release before 1.2 saved that.
    std::optional<Round> round;
    /// The day on which the latest first try began.
    std::optional<Date> tried;

    /// Counts a finished first try.
    void add(const Round& finished);
    /// Whether `result` is of that day, or has used it up.
    [[nodiscard]] bool is_done_on(Date day) const;

    bool operator==(const DailyRecord&) const = default;
};

/// Whether a daily round played on `latest` has used up `day`. It has if `day` is the same or up to
/// two days earlier, since travel can turn the date back. A `latest` further ahead came from a
/// wrong clock, and blocks nothing.
[[nodiscard]] bool has_reached(Date latest, Date day);

} // namespace parlor
