#include "controller/game/remarks.h"

#include "controller/game/round_state.h"
#include "controller/game/words.h"

namespace parlor::game {
namespace {

Mood mood_after(Verdict verdict) {
    switch (verdict) {
    case Verdict::too_low:
        return Mood::too_low;
    case Verdict::too_high:
        return Mood::too_high;
    case Verdict::pegs:
        return Mood::waiting;
    default:
        return Mood::puzzled;
    }
}

std::string fault_of(const Round& round, const Turn& turn) {
    if (is_wrong_form(turn.verdict)) {
        return turn.verdict == Verdict::repeated_digit ? words::bulls::all_differ
                                                       : words::bulls::four_digits;
    }
    if (turn.repeated && round.rules().may_lie()) {
        return words::lie::asked_again;
    }
    return turn.ruled_out ? words::already_ruled_out() : "";
}

} // namespace

Remark remark_between_rounds(GameKind game) {
    return {
        .headline = words::ready, .detail = words::of_game(game).in_short, .sets_the_scene = true};
}

Remark remark_on_return() {
    return {
        .headline = words::welcome_back, .detail = words::as_you_left_it, .sets_the_scene = true};
}

Remark remark_on_start(const Round& round) {
    return {.headline = words::make_a_guess,
            .detail =
                in_turn({round.kind() == RoundKind::daily_practice ? words::just_practice() : "",
                         words::of_game(round.mode().game).in_short()}),
            .sets_the_scene = true};
}

Remark remark_on_miss(const Round& round, const Turn& turn, const std::string& typed) {
    Remark remark{.mood = mood_after(turn.verdict),
                  .headline = words::answer_of(turn.attempt),
                  .detail =
                      in_turn({fault_of(round, turn), turn.free ? words::cost_nothing() : ""})};
    if (is_wrong_form(turn.verdict)) {
        remark.guess = typed; // It stays in the box, since only one digit may be wrong.
    } else if (turn.attempt.guess.kind == Guess::Kind::whole) {
        remark.subject = words::subject("guess"_a = words::guess_of(turn.attempt));
    }
    return remark;
}

Remark remark_on_hint(GameKind game, int best_guess) {
    const std::string best = words::of(game, best_guess);
    return {.headline = words::hint("number"_a = best),
            .detail = words::of_game(game).why_the_hint,
            .guess = best};
}

Remark remark_on_end(const Round& round) {
    if (round.is_won()) {
        return {Mood::won, words::won(round.attempts_used()), lie_of(round)};
    }
    return {Mood::lost, round.is_given_up() ? words::gave_up : words::out_of_attempts,
            in_turn({secret_of(round), lie_of(round)})};
}

} // namespace parlor::game
