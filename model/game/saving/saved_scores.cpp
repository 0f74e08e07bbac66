#include "model/game/saving/saved_scores.h"

#include "model/game/saving/saved_words.h"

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

std::string score_key(GameMode mode, std::string_view name) {
    const std::string game =
        mode.game == GameKind::classic ? "" : fmt::format("{}-", id_of(mode.game));
    return fmt::format("scores/{}{}/{}", game, rules_of(mode.difficulty).id, name);
}

std::string place_key(GameMode mode, std::size_t place) {
    return score_key(mode, place == 0 ? "champion" : fmt::format("place{:02}", place + 1));
}

std::optional<Score> read_score(std::string_view value, GameMode mode) {
    const auto attempts = read_within(take_word(value), {1, limits_of(mode).attempts});
    const std::string_view date = take_word(value);
    const std::string name = tidy_name(value);
    if (!attempts || (date != no_date && !read_date(date)) || name.empty()) {
        return std::nullopt;
    }
    return Score{*attempts, read_date(date), name};
}

/// One count for each number of attempts, from 1.
std::optional<std::map<int, int>> read_wins(std::string_view value, GameMode mode) {
    std::map<int, int> wins;
    for (int attempts = 1; !value.empty(); ++attempts) {
        const std::optional<int> count = read_count(take_word(value));
        if (!count || attempts > limits_of(mode).attempts) {
            return std::nullopt;
        }
        if (*count > 0) {
            wins[attempts] = *count;
        }
    }
    return wins;
}

std::optional<int> read_accuracy(std::string_view value) {
    return read_within(value, {0, 100});
}

bool is_sound_in(GameMode mode, const std::string& key, const std::string& value) {
    for (std::size_t place = 0; place < top_ten_size; ++place) {
        if (key == place_key(mode, place)) {
            return read_score(value, mode).has_value();
        }
    }
    for (const auto& [name, counter] : counters) {
        if (key == score_key(mode, name)) {
            return read_count(value).has_value();
        }
    }
    return (key != score_key(mode, "wins") || read_wins(value, mode)) &&
           (key != score_key(mode, "best_accuracy") || read_accuracy(value));
}

} // namespace

Scores read_scores(const Settings& settings, GameMode mode) {
    const auto value = [&](const std::string& key) { return settings.text(key).value_or(""); };
    Scores scores;
    for (std::size_t place = 0; place < top_ten_size; ++place) {
        if (const auto score = read_score(value(place_key(mode, place)), mode)) {
            scores.top_ten.push_back(*score);
        }
    }
    std::ranges::stable_sort(scores.top_ten, {}, &Score::attempts);
    for (const auto& [name, counter] : counters) {
        scores.*counter = read_count(value(score_key(mode, name))).value_or(0);
    }
    if (const auto wins = read_wins(value(score_key(mode, "wins")), mode)) {
        scores.wins_by_attempts = *wins;
    }
    scores.best_accuracy = read_accuracy(value(score_key(mode, "best_accuracy")));
    // The count of games may be what a damaged file lost.
    scores.played = std::max(scores.played, scores.wins());
    return scores;
}

void write_scores(Settings& settings, GameMode mode, const Scores& scores) {
    for (std::size_t place = 0; place < top_ten_size; ++place) {
        if (place >= scores.top_ten.size()) {
            settings.remove(place_key(mode, place));
            continue;
        }
        const Score& score = scores.top_ten[place];
        settings.set_text(place_key(mode, place),
                          fmt::format("{} {} {}", score.attempts,
                                      score.date ? date_text(*score.date) : no_date, score.name));
    }
    for (const auto& [name, counter] : counters) {
        settings.set_number(score_key(mode, name), scores.*counter);
    }
    std::vector<int> wins(static_cast<std::size_t>(limits_of(mode).attempts));
    for (const auto& [attempts, count] : scores.wins_by_attempts) {
        wins.at(static_cast<std::size_t>(attempts - 1)) = count;
    }
    settings.set_text(score_key(mode, "wins"), fmt::to_string(fmt::join(wins, " ")));
    settings.remove(score_key(mode, "best_accuracy"));
    if (scores.best_accuracy) {
        settings.set_number(score_key(mode, "best_accuracy"), *scores.best_accuracy);
    }
}

bool is_sound_score_value(const std::string& key, const std::string& value) {
    if (!key.starts_with("scores/")) {
        return true;
    }
    for (const GameKind game : all_games) {
        for (const Difficulty difficulty : difficulties_of(game)) {
            if (const GameMode mode{game, difficulty}; key.starts_with(score_key(mode, ""))) {
                return is_sound_in(mode, key, value);
            }
        }
    }
    return true;
}

} // namespace parlor
