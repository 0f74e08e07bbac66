#include "model/game/saved_scores.h"

#include "model/game/saved_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace parlor {
namespace {

constexpr std::string_view no_date = "-";
constexpr std::array<std::pair<const char*, int Scores::*>, 3> counters = {{
    {"played", &Scores::played},
    {"streak", &Scores::streak},
    {"best_streak", &Scores::best_streak},
}};

std::string score_key(Difficulty difficulty, std::string_view name) {
    return fmt::format("scores/{}/{}", rules_of(difficulty).id, name);
}

std::string place_key(Difficulty difficulty, std::size_t place) {
    return score_key(difficulty, place == 0 ? "champion" : fmt::format("place{:02}", place + 1));
}

std::optional<int> read_within(std::string_view text, Range allowed) {
    const std::optional<int> number = read_saved_number(text);
    return number && allowed.contains(*number) ? number : std::nullopt;
}

std::optional<int> read_count(std::string_view text) {
    // Small enough that no sum of counts overflows.
    return read_within(text, {0, 100'000'000});
}

std::optional<Score> read_score(std::string_view value, Difficulty difficulty) {
    const auto attempts = read_within(take_word(value), {1, rules_of(difficulty).attempts});
    const std::string_view date = take_word(value);
    const std::string name = tidy_name(value);
    if (!attempts || (date != no_date && !read_date(date)) || name.empty()) {
        return std::nullopt;
    }
    return Score{*attempts, read_date(date), name};
}

/// One count for each number of attempts, from 1.
std::optional<std::map<int, int>> read_wins(std::string_view value, Difficulty difficulty) {
    std::map<int, int> wins;
    for (int attempts = 1; !value.empty(); ++attempts) {
        const std::optional<int> count = read_count(take_word(value));
        if (!count || attempts > rules_of(difficulty).attempts) {
            return std::nullopt;
        }
        if (*count > 0) {
            wins[attempts] = *count;
        }
    }
    return wins;
}

} // namespace

Scores read_scores(const Settings& settings, Difficulty difficulty) {
    const auto value = [&](const std::string& key) { return settings.text(key).value_or(""); };
    Scores scores;
    for (std::size_t place = 0; place < top_ten_size; ++place) {
        if (const auto score = read_score(value(place_key(difficulty, place)), difficulty)) {
            scores.top_ten.push_back(*score);
        }
    }
    std::ranges::stable_sort(scores.top_ten, {}, &Score::attempts);
    for (const auto& [name, counter] : counters) {
        scores.*counter = read_count(value(score_key(difficulty, name))).value_or(0);
    }
    if (const auto wins = read_wins(value(score_key(difficulty, "wins")), difficulty)) {
        scores.wins_by_attempts = *wins;
    }
    // The count of games may be what a damaged file lost.
    scores.played = std::max(scores.played, scores.wins());
    return scores;
}

void write_scores(Settings& settings, Difficulty difficulty, const Scores& scores) {
    for (std::size_t place = 0; place < top_ten_size; ++place) {
        if (place >= scores.top_ten.size()) {
            settings.remove(place_key(difficulty, place));
            continue;
        }
        const Score& score = scores.top_ten[place];
        settings.set_text(place_key(difficulty, place),
                          fmt::format("{} {} {}", score.attempts,
                                      score.date ? date_text(*score.date) : no_date, score.name));
    }
    for (const auto& [name, counter] : counters) {
        settings.set_number(score_key(difficulty, name), scores.*counter);
    }
    std::vector<int> wins(static_cast<std::size_t>(rules_of(difficulty).attempts));
    for (const auto& [attempts, count] : scores.wins_by_attempts) {
        wins.at(static_cast<std::size_t>(attempts - 1)) = count;
    }
    settings.set_text(score_key(difficulty, "wins"), fmt::to_string(fmt::join(wins, " ")));
}

bool is_sound_score_value(const std::string& key, const std::string& value) {
    for (const Difficulty difficulty : all_difficulties) {
        if (!key.starts_with(score_key(difficulty, ""))) {
            continue;
        }
        for (std::size_t place = 0; place < top_ten_size; ++place) {
            if (key == place_key(difficulty, place)) {
                return read_score(value, difficulty).has_value();
            }
        }
        for (const auto& [name, counter] : counters) {
            if (key == score_key(difficulty, name)) {
                return read_count(value).has_value();
            }
        }
        return key != score_key(difficulty, "wins") || read_wins(value, difficulty);
    }
    return true;
}

std::string daily_result_value(const DailyResult& result) {
    return fmt::format("{} {} {} {}", date_text(result.date), result.attempts,
                       result.won ? "won" : "lost", result.hinted ? "hinted" : "unhinted");
}

std::optional<DailyResult> read_daily_result(std::string_view value) {
    std::string_view rest = value;
    const auto date = read_date(take_word(rest));
    const auto attempts = read_within(take_word(rest), {0, rules_of(Difficulty::classic).attempts});
    if (!date || !attempts) {
        return std::nullopt;
    }
    const bool won = take_word(rest) == "won";
    const DailyResult result{*date, *attempts, won, rest == "hinted"};
    return daily_result_value(result) == value ? std::optional(result) : std::nullopt;
}

} // namespace parlor
