#include "model/game/guesses/attempt.h"

#include <algorithm>

namespace parlor {

Range narrowed(Range range, Attempt attempt) {
    const int number = attempt.guess.number;
    switch (attempt.verdict) {
    case Verdict::too_low:
        return {std::max(range.low, number + 1), range.high};
    case Verdict::too_high:
        return {range.low, std::min(range.high, number - 1)};
    case Verdict::correct:
        return {number, number};
    default:
        return range;
    }
}

} // namespace parlor
