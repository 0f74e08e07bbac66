#include "model/game/round/round.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>

namespace parlor {

Round::Round(GameMode mode, RoundSecret secret, RoundKind kind, Date date)
    : mode_(mode), limits_(limits_of(mode)), secret_(secret), kind_(kind), date_(date) {}

std::optional<Round> Round::of_a_friend(Range numbers, int secret, Date date) {
    if (!friends_numbers.contains(numbers.low) || !friends_numbers.contains(numbers.high) ||
        numbers.size() < 2 || !numbers.contains(secret)) {
        return std::nullopt;
    }
    Round round({GameKind::classic, Difficulty::classic}, {secret}, RoundKind::friends, date);
    round.limits_ = {numbers,
                     static_cast<int>(std::bit_width(static_cast<unsigned>(numbers.size())))};
    return round;
}

Verdict Round::guess(Guess guess) {
    if (is_over()) {
        throw std::logic_error("the round is over");
    }
    attempts_.push_back(rules().answer(secret_, guess, attempts_used() + 1));
    return attempts_.back().verdict;
}

int Round::take_hint() {
    mark_hinted();
    return possibilities_after(attempts_.size())->best_guess();
}

bool Round::has_tried(Guess guess) const {
    return std::ranges::find(attempts_, guess, &Attempt::guess) != attempts_.end();
}

Range Round::still_possible() const {
    return std::accumulate(attempts_.begin(), attempts_.end(), limits_.numbers, narrowed);
}

std::unique_ptr<Possibilities> Round::possibilities_after(std::size_t answers) const {
    return rules().possibilities(limits_,
                                 std::span(attempts_).first(std::min(answers, attempts_.size())));
}

std::optional<std::size_t> Round::lie() const {
    if (!Range{1, attempts_used()}.contains(secret_.lie_turn)) {
        return std::nullopt;
    }
    // On that turn a typo or a win leaves nothing to lie about.
    const auto index = static_cast<std::size_t>(secret_.lie_turn - 1);
    const Attempt truth = rules().answer({secret()}, attempts_[index].guess, secret_.lie_turn);
    return attempts_[index] == truth ? std::nullopt : std::optional(index);
}

int Round::attempts_left() const {
    return limits_.attempts - attempts_used();
}

bool Round::is_won() const {
    return !attempts_.empty() && attempts_.back().verdict == Verdict::correct;
}

bool Round::is_over() const {
    return given_up_ || is_won() || attempts_left() == 0;
}

bool Round::counts() const {
    return !attempts_.empty() && (kind_ == RoundKind::ordinary || kind_ == RoundKind::daily);
}

bool Round::is_daily() const {
    return kind_ == RoundKind::daily || kind_ == RoundKind::daily_practice;
}

} // namespace parlor
