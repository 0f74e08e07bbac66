#include "model/game/round/guesser.h"

#include <numeric>

namespace parlor {

std::optional<int> Guesser::next_guess() const {
    const Range possible = still_possible();
    return is_found() || possible.size() == 0 ? std::nullopt : std::optional(possible.middle());
}

void Guesser::answer(Verdict verdict) {
    if (const std::optional<int> guess = next_guess()) {
        answers_.push_back({Guess::of(*guess), verdict});
    }
}

void Guesser::take_back(std::size_t index) {
    if (index < answers_.size()) {
        answers_.erase(answers_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

Range Guesser::still_possible() const {
    return std::accumulate(answers_.begin(), answers_.end(), numbers_, narrowed);
}

bool Guesser::is_found() const {
    return !answers_.empty() && answers_.back().verdict == Verdict::correct;
}

std::vector<std::size_t> Guesser::conflict() const {
    const Range possible = still_possible();
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; possible.size() == 0 && index < answers_.size(); ++index) {
        const Attempt& answer = answers_[index];
        const int bound = answer.verdict == Verdict::too_low ? possible.low - 1 : possible.high + 1;
        if (answer.guess.number == bound) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

} // namespace parlor
