#pragma once

#include "model/game/round/round.h"

#include <map>
#include <tuple>

namespace parlor::test {

/// Plays every round by its hints, and adds up the wins by attempts taken; losses are under 0.
/// A hint follows from the answers alone, so rounds that have had the same answers share one.
inline void follow_hints(std::vector<Round> rounds, std::map<int, int>& outcomes) {
    const Guess hint = Guess::of(rounds.front().take_hint());
    std::map<std::tuple<Verdict, int, int>, std::vector<Round>> by_answer;
    for (Round& round : rounds) {
        round.guess(hint);
        if (const Attempt last = round.attempts().back(); round.is_over()) {
            ++outcomes[round.is_won() ? round.attempts_used() : 0];
        } else {
            by_answer[{last.verdict, last.bulls, last.cows}].push_back(std::move(round));
        }
    }
    for (auto& [answer, group] : by_answer) {
        follow_hints(std::move(group), outcomes);
    }
}

inline int total_of(const std::map<int, int>& outcomes) {
    int total = 0;
    for (const auto& [attempts, count] : outcomes) {
        total += count;
    }
    return total;
}

} // namespace parlor::test
