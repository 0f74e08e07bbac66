#pragma once

#include "controller/game/search_state.h"

namespace parlor::game {

struct CodeRow {
    std::string digits;
    int bulls = 0;
    int cows = 0;
    /// Only in a finished daily round.
    std::string grade;
    std::string spoken;
};

/// What Bulls and Cows has in place of the number line and the list of guesses.
struct CodeBoard {
    std::vector<CodeRow> rows;
    /// For the next row. Empty while no guess can be made.
    std::optional<std::string> typed;
    int attempts = 0;
    std::bitset<10> crossed_off;
    std::string keys_in_words;
};

/// The prompt, the line and the history of a round, with `typed` picked on the line. The caller
/// adds the remarks. Between rounds, pass a round that has not begun.
[[nodiscard]] SearchState search_of(const Round& round, const std::string& typed);
/// Empty in the other games.
[[nodiscard]] std::optional<CodeBoard> board_of(const Round& round, const std::string& typed);

/// Which answer was the lie, in a finished round of One Lie; otherwise empty.
[[nodiscard]] std::string lie_of(const Round& round);
/// "The number was 437."
[[nodiscard]] std::string secret_of(const Round& round);

} // namespace parlor::game
