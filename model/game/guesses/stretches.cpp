#include "model/game/guesses/stretches.h"

#include <algorithm>
#include <set>

namespace parlor {
namespace {

NumberStretch::Standing standing_of(int number, std::span<const Attempt> attempts, bool may_lie) {
    using enum NumberStretch::Standing;
    int lies = 0;
    for (const Attempt& attempt : attempts) {
        // Whether a guess was right is never a lie.
        const bool guessed = attempt.guess == Guess::of(number);
        if (guessed != (attempt.verdict == Verdict::correct)) {
            return ruled_out;
        }
        lies += narrowed({number, number}, attempt).contains(number) ? 0 : 1;
    }
    if (lies == 0) {
        return possible;
    }
    return lies == 1 && may_lie ? possible_after_a_lie : ruled_out;
}

} // namespace

std::vector<NumberStretch> stretches_of(Range numbers, std::span<const Attempt> attempts,
                                        bool may_lie) {
    std::set<int> ends = {numbers.high};
    for (const Attempt& attempt : attempts) {
        for (const int end : {attempt.guess.number - 1, attempt.guess.number}) {
            ends.insert(numbers.contains(end) ? end : numbers.high);
        }
    }
    std::vector<NumberStretch> stretches;
    int start = numbers.low;
    for (const int end : ends) {
        const NumberStretch::Standing standing = standing_of(end, attempts, may_lie);
        if (stretches.empty() || stretches.back().standing != standing) {
            stretches.push_back({{start, end}, standing});
        }
        stretches.back().numbers.high = end;
        start = end + 1;
    }
    return stretches;
}

} // namespace parlor
