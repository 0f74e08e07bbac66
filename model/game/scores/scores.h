#pragma once

#include "model/game/round/round.h"

#include <map>

namespace parlor {

inline constexpr std::size_t top_ten_size = 10;
inline constexpr std::size_t longest_name = 40;
/// What the settings hold in place of a name, in every language. A window shows its own word.
inline constexpr std::string_view unnamed_mark = "Anonymous";

/// One line of `longest_name` characters at most, with no space around it. It may be empty.
[[nodiscard]] std::string tidy_name(std::string_view typed);

struct Score {
    int attempts;
    /// A champion may have been saved without one.
    std::optional<Date> date;
    std::string name;

    bool operator==(const Score&) const = default;
};

/// All that is remembered of one game at one difficulty.
struct Scores {
    /// Fewest attempts first, and of equals the earlier. The first is the champion.
    std::vector<Score> top_ten;
    int played = 0;
    int streak = 0;
    int best_streak = 0;
    std::map<int, int> wins_by_attempts;
    /// In per cent, of the wins that could set a record.
    std::optional<int> best_accuracy = std::nullopt;

    [[nodiscard]] int wins() const;
    /// Where this finished round would stand in the top ten, from 0.
    [[nodiscard]] std::optional<std::size_t> place_for(const Round& round) const;
    /// Counts a finished round. A new champion is anonymous until renamed; any other entry takes
    /// `last_name`.
    void add(const Round& round, Date today, const std::string& last_name);

    bool operator==(const Scores&) const = default;
};

} // namespace parlor
