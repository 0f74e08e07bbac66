#include "model/game/round.h"

#include <algorithm>
#include <stdexcept>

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
    case Verdict::not_a_number:
    case Verdict::not_whole:
        break;
    }
    return range;
}

Round::Round(Difficulty difficulty, int secret, RoundKind kind, Date date)
    : difficulty_(difficulty), secret_(secret), kind_(kind), date_(date) {}

Verdict Round::guess(Guess guess) {
    if (is_over()) {
        throw std::logic_error("the round is over");
    }
    attempts_.push_back({guess, judge(guess)});
    return attempts_.back().verdict;
}

int Round::take_hint() {
    hinted_ = true;
    return still_possible().middle();
}

Verdict Round::judge(Guess guess) const {
    if (guess.kind != Guess::Kind::whole) {
        return guess.kind == Guess::Kind::fraction ? Verdict::not_whole : Verdict::not_a_number;
    }
    if (guess.number == secret_) {
        return Verdict::correct;
    }
    return guess.number < secret_ ? Verdict::too_low : Verdict::too_high;
}

bool Round::has_tried(Guess guess) const {
    return std::ranges::find(attempts_, guess, &Attempt::guess) != attempts_.end();
}

Range Round::still_possible() const {
    Range range = rules_of(difficulty_).numbers;
    for (const Attempt& attempt : attempts_) {
        range = narrowed(range, attempt);
    }
    return range;
}

int Round::attempts_left() const {
    return rules_of(difficulty_).attempts - attempts_used();
}

bool Round::is_won() const {
    return !attempts_.empty() && attempts_.back().verdict == Verdict::correct;
}

bool Round::is_over() const {
    return given_up_ || is_won() || attempts_left() == 0;
}

} // namespace parlor
