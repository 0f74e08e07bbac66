#include "model/game/saving/saved_daily.h"

#include "model/game/saving/saved_round.h"
#include "model/game/saving/saved_values.h"
#include "model/game/saving/saved_words.h"

#include <fmt/format.h>

namespace parlor {
namespace {

char letter_for(GuessGrade grade) {
    switch (grade) {
    case GuessGrade::best:
        return 'b';
    case GuessGrade::good:
        return 'g';
    case GuessGrade::poor:
        return 'p';
    case GuessGrade::wasted:
        break;
    }
    return 'w';
}

std::string daily_key(GameKind game, std::string_view name) {
    return fmt::format("daily/{}/{}", id_of(game), name);
}

// Classic's try and result keep the keys that release 1.0 gave them.
std::string tried_key(GameKind game) {
    return game == GameKind::classic ? daily_tried_key : daily_key(game, "tried");
}

std::optional<Date> day_tried(const Settings& settings, GameKind game) {
    return read_date(settings.text(tried_key(game)).value_or(""));
}

std::string result_key(GameKind game) {
    return game == GameKind::classic ? daily_result_key : daily_key(game, "result");
}

std::string daily_result_value(const DailyResult& result) {
    return fmt::format("{} {} {} {}", date_text(result.date), result.attempts,
                       result.won ? "won" : "lost", result.hinted ? "hinted" : "unhinted");
}

std::optional<DailyResult> read_result(std::string_view value, GameKind game) {
    std::string_view rest = value;
    const auto date = read_date(take_word(rest));
    const auto attempts =
        read_within(take_word(rest), {0, limits_of({game, Difficulty::classic}).attempts});
    if (!date || !attempts) {
        return std::nullopt;
    }
    const bool won = take_word(rest) == "won";
    const DailyResult result{*date, *attempts, won, rest == "hinted"};
    return daily_result_value(result) == value ? std::optional(result) : std::nullopt;
}

/// The grades carry their date, since release 1.0 replaces Classic's result without them.
std::optional<std::pair<Date, std::vector<GuessGrade>>> read_grades(std::string_view value) {
    using enum GuessGrade;
    constexpr std::array all_grades = {best, good, poor, wasted};
    const auto date = read_date(take_word(value));
    std::vector<GuessGrade> grades;
    for (const char letter : value) {
        const auto* const grade = std::ranges::find(all_grades, letter, letter_for);
        if (grade == all_grades.end()) {
            return std::nullopt;
        }
        grades.push_back(*grade);
    }
    return date ? std::optional(std::pair(*date, grades)) : std::nullopt;
}

std::optional<DailyStreak> read_streak(std::string_view value) {
    const auto date = read_date(take_word(value));
    const auto days = read_count(take_word(value));
    const auto best = read_count(value);
    return date && days && best ? std::optional(DailyStreak{*date, *days, *best}) : std::nullopt;
}

} // namespace

DailyRecord read_daily(const Settings& settings, GameKind game) {
    const auto value = [&](const std::string& key) { return settings.text(key).value_or(""); };
    DailyRecord record{.game = game,
                       .result = read_result(value(result_key(game)), game),
                       .streak =
                           read_streak(value(daily_key(game, "streak"))).value_or(DailyStreak()),
                       .tried = day_tried(settings, game)};
    if (const auto grades = read_grades(value(daily_key(game, "grades")));
        grades && record.result && grades->first == record.result->date &&
        std::ssize(grades->second) == record.result->attempts) {
        record.grades = grades->second;
    }
    if (const auto round = read_finished_round(value(daily_key(game, "round")));
        round && record.result && round->date() == record.result->date &&
        round->mode().game == game && round->attempts_used() == record.result->attempts) {
        record.round = round;
    }
    return record;
}

void write_daily(Settings& settings, const DailyRecord& record) {
    if (record.result) {
        settings.set_text(result_key(record.game), daily_result_value(*record.result));
        std::string grades = date_text(record.result->date) + " ";
        for (const GuessGrade grade : record.grades) {
            grades += letter_for(grade);
        }
        settings.set_text(daily_key(record.game, "grades"), grades);
    }
    if (record.round) {
        settings.set_text(daily_key(record.game, "round"), round_value(*record.round));
    }
    if (const auto& [last_day, days, best] = record.streak; last_day.ok()) {
        settings.set_text(daily_key(record.game, "streak"),
                          fmt::format("{} {} {}", date_text(last_day), days, best));
    }
}

bool has_tried_daily(const Settings& settings, GameKind game, Date today) {
    const std::optional<Date> last = day_tried(settings, game);
    return last && has_reached(*last, today);
}

void use_daily_try(Settings& settings, GameKind game, Date day) {
    settings.set_text(tried_key(game), date_text(day));
}

void return_daily_try(Settings& settings, GameKind game, Date day) {
    if (settings.text(tried_key(game)) != date_text(day)) {
        return;
    }
    settings.remove(tried_key(game));
    if (const std::optional<DailyResult> result = read_daily(settings, game).result) {
        use_daily_try(settings, game, result->date);
    }
}

bool is_sound_daily_value(const std::string& key, const std::string& value) {
    return key.find("daily") == std::string::npos ||
           std::ranges::none_of(all_games, [&](GameKind game) {
               return (key == tried_key(game) && !read_date(value)) ||
                      (key == result_key(game) && !read_result(value, game)) ||
                      (key == daily_key(game, "grades") && !read_grades(value)) ||
                      (key == daily_key(game, "streak") && !read_streak(value));
           });
}

} // namespace parlor
