#include "model/game/rules/lie_solver.h"

#include <algorithm>
#include <bit>

namespace parlor {
namespace {

/// How many numbers plain halving covers, once the lie is spent.
int halving_covers(int attempts) {
    return (1 << attempts) - 1;
}

LieTally mirrored(LieTally tally) {
    return {tally.above, tally.truthful, tally.below};
}

} // namespace

LieTally LieTally::if_too_high(int place) const {
    if (place < below) {
        return {place, 0, truthful};
    }
    if (place < below + truthful) {
        return {below, place - below, below + truthful - place - 1};
    }
    return {below, truthful, place - below - truthful};
}

LieTally LieTally::if_too_low(int place) const {
    return mirrored(mirrored(*this).if_too_high(count() - 1 - place));
}

bool LieSolver::can_win(LieTally tally, int attempts) {
    return tally.above <= most_above(tally.below, tally.truthful, attempts);
}

int LieSolver::most_above(int below, int truthful, int attempts) {
    // A strategy is a tree of halving_covers(attempts) guesses. A truthful number needs one on its
    // true path and one more for each answer before it, which might have been the lie. The mean
    // depth of any n guesses is at least the floor of log2(n).
    const int least_depth =
        std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(truthful))) - 1);
    const int room = halving_covers(attempts) - below - truthful * least_depth;
    if (truthful == 0 || room < 0) {
        return room;
    }
    const std::array key = {below, truthful, attempts};
    if (const auto known = known_.find(key); known != known_.end()) {
        return known->second;
    }
    return known_[key] = work_out_most_above(below, truthful, attempts);
}

/// The higher the guess, the harder is Too High and the easier Too Low. So take the highest guess
/// that survives Too High, and see how many numbers above it Too Low then allows.
int LieSolver::work_out_most_above(int below, int truthful, int attempts) {
    const int left = attempts - 1;
    if (const int passed = most_above(below, truthful, left); passed >= 0) {
        return passed + 1 + halving_covers(left) - truthful;
    }
    const LieTally tally{below, truthful, 0};
    int survives = -1;
    for (int fails = tally.count(); fails - survives > 1;) {
        const int place = (survives + fails) / 2;
        (can_win(tally.if_too_high(place), left) ? survives : fails) = place;
    }
    if (survives < 0) {
        return -1;
    }
    const LieTally rest = tally.if_too_low(survives);
    return most_above(rest.below, rest.truthful, left);
}

} // namespace parlor
