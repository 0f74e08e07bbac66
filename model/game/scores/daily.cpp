#include "model/game/scores/daily.h"

#include "model/game/round/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace parlor {
namespace {

int days_between(Date from, Date to) {
    return static_cast<int>((std::chrono::sys_days(to) - std::chrono::sys_days(from)).count());
}

const char* square_of(const DailyRecord& record, std::size_t attempt) {
    // In the order of GuessGrade.
    constexpr std::array squares = {"🟩", "🟨", "🟧", "🟥"};
    if (attempt >= record.grades.size()) {
        return "⬜";
    }
    // The winning guess is the number, so its grade would place it: a best first guess is 500.
    const bool winning = record.result->won && attempt + 1 == record.grades.size();
    return squares.at(
        static_cast<std::size_t>(winning ? GuessGrade::best : record.grades[attempt]));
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

int daily_number(Date date) {
    return daily_secret(GameKind::classic, date).number;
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

void DailyRecord::add(const Round& round) {
    // Another copy may have finished a later day's round first.
    if (result && has_reached(result->date, round.date())) {
        return;
    }
    result = {round.date(), round.attempts_used(), round.is_won(), round.is_hinted()};
    grades.clear();
    for (const ReviewStep& step : review(round)) {
        grades.push_back(step.grade);
    }
    streak.add(round.date(), round.is_won());
}

std::string shareable_grades(const DailyRecord& record) {
    const DailyResult& result = record.result.value();
    std::string text =
        fmt::format("Parlor daily {} {}: {}/{}{}\n",
                    record.game == GameKind::classic ? "number" : name_of(record.game),
                    date_text(result.date), result.won ? std::to_string(result.attempts) : "X",
                    limits_of({record.game, Difficulty::classic}).attempts,
                    result.hinted ? " with a hint" : "");
    for (int attempt = 0; attempt < result.attempts; ++attempt) {
        text += square_of(record, static_cast<std::size_t>(attempt));
    }
    return text;
}

std::string shareable(const DailyResult& result) {
    return shareable_grades({.result = result});
}

} // namespace parlor
