#include "model/game/scores/daily.h"

#include <algorithm>
#include <random>

namespace parlor {
namespace {

int days_between(Date from, Date to) {
    return static_cast<int>((std::chrono::sys_days(to) - std::chrono::sys_days(from)).count());
}

} // namespace

RoundSecret daily_secret(GameKind game, Date date) {
    // The standard fixes this engine's output, but not that of any distribution. The remainder of
    // 64 bits is biased by less than one part in 10^15.
    std::mt19937_64 engine(
        static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count()) +
        (static_cast<std::uint64_t>(game) << 32));
    return rules_for(game).draw(limits_of({game, Difficulty::classic}), [&](Range range) {
        return range.low + static_cast<int>(engine() % static_cast<std::uint64_t>(range.size()));
    });
}

bool has_reached(Date latest, Date day) {
    return latest.ok() && Range{0, 2}.contains(days_between(day, latest));
}

int DailyStreak::days_on(Date today) const {
    return last_day.ok() && Range{-2, 1}.contains(days_between(last_day, today)) ? days : 0;
}

void DailyStreak::add(Date day, bool won) {
    days = won ? days_on(day) + 1 : 0;
    best = std::max(best, days);
    last_day = day;
}

void DailyRecord::add(const Round& finished) {
    // Another copy may have finished a later day's round first.
    if (is_done_on(finished.date())) {
        return;
    }
    result = {finished.date(), finished.attempts_used(), finished.is_won(), finished.is_hinted()};
    round = finished;
    grades.clear();
    for (const ReviewStep& step : review(finished)) {
        grades.push_back(step.grade);
    }
    streak.add(finished.date(), finished.is_won());
}

bool DailyRecord::is_done_on(Date day) const {
    return result && has_reached(result->date, day);
}

} // namespace parlor
