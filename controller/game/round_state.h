#pragma once

#include "controller/game/search_state.h"

namespace parlor::game {

/// What Bulls and Cows has in place of the number line.
struct CodeBoard {
    /// Up to four: those being typed, or else the last guess, or the code once the round is over.
    std::string digits;
    int bulls = 0;
    int cows = 0;
    /// False beside a code that was not found, which would look like a guess that scored nothing.
    bool has_pegs = true;
    std::bitset<10> crossed_off;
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
