#include "controller/game/swap_roles_controller.h"

#include "controller/game/game_words.h"
#include "model/text/wording.h"

#include <fmt/format.h>

namespace parlor {
namespace {

std::string halving_words(Range possible, int guess) {
    if (possible.size() == 1) {
        return "It is the only number left.";
    }
    return fmt::format("That is the middle of what is possible: {} below it, and {} above.",
                       counted(guess - possible.low, "number"), with_commas(possible.high - guess));
}

std::string claim_words(const Attempt& answer) {
    return fmt::format("{} is too {}", guess_words(answer.guess),
                       answer.verdict == Verdict::too_low ? "low" : "high");
}

std::string conflict_words(const Guesser& guesser) {
    const std::vector<std::size_t> conflict = guesser.conflict();
    const std::string first = claim_words(guesser.answers().at(conflict.front()));
    if (conflict.size() == 1) {
        return fmt::format("You said that {}, but the numbers go from {}. Take that answer back.",
                           first, range_words(guesser.numbers()));
    }
    return fmt::format("You said that {} and that {}, and no whole number lies between. Take one "
                       "of those answers back.",
                       first, claim_words(guesser.answers().at(conflict.back())));
}

} // namespace

void SwapRolesController::start() {
    guesser_ = Guesser(guesser_.numbers());
    refresh();
}

void SwapRolesController::answer(Verdict verdict) {
    guesser_.answer(verdict);
    refresh();
}

void SwapRolesController::take_back(std::size_t index) {
    guesser_.take_back(index);
    refresh();
}

void SwapRolesController::refresh() {
    const std::vector<Attempt>& answers = guesser_.answers();
    SwapRolesState state{.prompt = "Think of a number, " + range_words(guesser_.numbers()) + ".",
                         .line = number_line(guesser_.numbers(), answers)};
    for (const Attempt& answer : answers) {
        state.answers.push_back(attempt_words(answer));
    }
    if (const std::optional<int> guess = guesser_.next_guess()) {
        state.can_answer = true;
        state.question = "Is it " + with_commas(*guess) + "?";
        state.explanation = halving_words(guesser_.still_possible(), *guess);
    } else if (guesser_.is_found()) {
        state.mood = Mood::won;
        state.question = "It is " + guess_words(answers.back().guess) + "!";
        state.explanation =
            "Halving found it in " + counted(static_cast<int>(answers.size()), "attempt") + ".";
    } else {
        state.mood = Mood::puzzled;
        state.in_conflict = true;
        state.question = "That can't be right.";
        state.explanation = conflict_words(guesser_);
        for (const std::size_t index : guesser_.conflict()) {
            state.answers[index] += " (conflict)";
        }
    }
    view_.show(state);
}

} // namespace parlor
