#pragma once

#include <array>
#include <map>

namespace parlor {

/// All that matters of a position in One Lie. The numbers that fit every answer lie together, and
/// those that fit all but one lie below and above them.
struct LieTally {
    int below;
    int truthful;
    int above;

    [[nodiscard]] int count() const { return below + truthful + above; }
    /// What is left after that answer to the number at `place`, counting from 0 at the lowest.
    [[nodiscard]] LieTally if_too_high(int place) const;
    [[nodiscard]] LieTally if_too_low(int place) const;
};

/// Says exactly which positions can be won whatever the number and the lie.
class LieSolver {
public:
    [[nodiscard]] bool can_win(LieTally tally, int attempts);

private:
    /// The largest `above` with which the position can be won; negative if there is none.
    [[nodiscard]] int most_above(int below, int truthful, int attempts);
    [[nodiscard]] int work_out_most_above(int below, int truthful, int attempts);

    std::map<std::array<int, 3>, int> known_;
};

} // namespace parlor
