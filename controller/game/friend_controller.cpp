#include "controller/game/friend_controller.h"

#include "controller/game/typed_text.h"
#include "controller/game/words.h"

namespace parlor::game {

FriendController::FriendController(View& view, Prompts& prompts, Range numbers)
    : view_(view), prompts_(prompts), state_{.texts = {{Field::secret, ""},
                                                       {Field::lowest, grouped(numbers.low)},
                                                       {Field::highest, grouped(numbers.high)}}} {}

void FriendController::run(Command /*command*/) {
    namespace said = words::friends;
    const Range for_lowest{Round::friends_numbers.low, Round::friends_numbers.high - 1};
    const std::optional<int> lowest = number_in(Field::lowest, for_lowest);
    if (!lowest) {
        return refuse(Field::lowest, words::with_range(said::bad_lowest, for_lowest));
    }
    const Range for_highest{*lowest + 1, Round::friends_numbers.high};
    const std::optional<int> highest = number_in(Field::highest, for_highest);
    if (!highest) {
        return refuse(Field::highest, words::with_range(said::bad_highest, for_highest));
    }
    const Range numbers{*lowest, *highest};
    const std::optional<int> secret = number_in(Field::secret, numbers);
    if (!secret) {
        return refuse(Field::secret, words::with_range(said::bad_secret, numbers));
    }
    chosen_ = {numbers, *secret};
    view_.close();
}

void FriendController::edit(Field field, std::string text) {
    state_.texts.at(field) = std::move(text);
}

std::optional<int> FriendController::number_in(Field field, Range allowed) const {
    const Guess read = read_guess_within(without_grouping(state_.texts.at(field)), allowed);
    return read.kind == Guess::Kind::whole && allowed.contains(read.number)
               ? std::optional(read.number)
               : std::nullopt;
}

void FriendController::refuse(Field field, std::string problem) {
    state_.at_fault = field;
    state_.problem = std::move(problem);
    show();
    view_.focus();
    prompts_.announce(state_.problem);
}

} // namespace parlor::game
