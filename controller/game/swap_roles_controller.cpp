#include "controller/game/swap_roles_controller.h"

#include "controller/game/words.h"

namespace parlor::game {
namespace {

std::string conflict_of(const Guesser& guesser) {
    namespace said = words::swap_roles;
    const std::vector<std::size_t> conflict = guesser.conflict();
    const Attempt& first = guesser.answers().at(conflict.front());
    const bool low = first.verdict == Verdict::too_low;
    const Text sentence = conflict.size() == 1 ? (low ? said::above_all : said::below_all)
                                               : (low ? said::low_then_high : said::high_then_low);
    return words::with_range(sentence, guesser.numbers(), "first"_a = words::of(first.guess),
                             "second"_a = words::of(guesser.answers().at(conflict.back()).guess));
}

} // namespace

void SwapRolesController::run(Command command) {
    if (state().commands.allows(command)) {
        perform(command);
        selected_.reset();
        const State now = state();
        view_.show(now);
        prompts_.announce(in_turn({now.search.headline, now.search.detail}, "\n"));
    }
}

void SwapRolesController::perform(Command command) {
    switch (command) {
    case Command::too_low:
        return guesser_.answer(Verdict::too_low);
    case Command::too_high:
        return guesser_.answer(Verdict::too_high);
    case Command::correct:
        return guesser_.answer(Verdict::correct);
    case Command::take_back:
        return guesser_.take_back(selected_.value_or(guesser_.answers().size() - 1));
    case Command::start_again:
        guesser_ = Guesser(guesser_.numbers());
    }
}

SwapRolesController::State SwapRolesController::state() const {
    namespace said = words::swap_roles;
    const std::vector<Attempt>& answers = guesser_.answers();
    const std::optional<int> guess = guesser_.next_guess();
    State state{.search = search_state(guesser_.numbers(), answers),
                .commands = {{{Command::start_again, true}, {Command::take_back, !answers.empty()}},
                             guess.has_value()}};
    SearchState& search = state.search;
    search.prompt = words::with_range(said::think, guesser_.numbers());
    if (guess) {
        const auto [low, high] = guesser_.still_possible();
        search.headline = said::question("number"_a = grouped(*guess));
        search.detail = low == high
                            ? said::only_one_left()
                            : said::halving(*guess - low, "above"_a = grouped(high - *guess));
    } else if (guesser_.is_found()) {
        state.next = Command::start_again;
        search.mood = Mood::won;
        search.headline = said::found("number"_a = words::of(answers.back().guess));
        search.detail = said::found_in(std::ssize(answers));
    } else {
        state.next = Command::take_back;
        search.mood = Mood::puzzled;
        search.headline = said::impossible;
        search.detail = conflict_of(guesser_);
        for (const std::size_t index : guesser_.conflict()) {
            search.history[index] = said::in_conflict("answer"_a = search.history[index]);
        }
    }
    return state;
}

} // namespace parlor::game
