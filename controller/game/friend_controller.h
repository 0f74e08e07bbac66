#pragma once

#include "controller/shell/dialog_view.h"
#include "model/game/guesses/range.h"

#include <map>

namespace parlor::game {

struct FriendsNumber {
    Range numbers;
    int secret;
};

/// Takes the number and the range that one person sets for another.
class FriendController {
public:
    enum class Command { accept };
    enum class Field { secret, lowest, highest };

    struct State {
        std::map<Field, std::string> texts;
        /// Never quotes the hidden number, since the other player may be looking.
        std::string problem;
        /// Where the focus belongs.
        Field at_fault = Field::secret;
    };
    using View = DialogView<State>;

    FriendController(View& view, Prompts& prompts, Range numbers);

    void show() { view_.show(state_); }
    void run(Command command);
    void edit(Field field, std::string text);

    /// Empty until the dialog has been accepted.
    [[nodiscard]] const std::optional<FriendsNumber>& chosen() const { return chosen_; }

private:
    [[nodiscard]] std::optional<int> number_in(Field field, Range allowed) const;
    void refuse(Field field, std::string problem);

    View& view_;
    Prompts& prompts_;
    State state_;
    std::optional<FriendsNumber> chosen_;
};

} // namespace parlor::game
