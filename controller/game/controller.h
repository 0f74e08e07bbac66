#pragma once

#include "controller/game/view.h"
#include "controller/shell/services.h"

namespace parlor::game {

/// Turns what the player does into moves of the Game.
class Controller {
public:
    Controller(View& view, const Services& services, World world);

    /// Shows the game as it is, with what other copies of Parlor have done to the scores.
    void show();
    /// Takes a Command, or the GameKind or Difficulty to change to.
    void run(CommandId command);
    void edit_guess(std::string text);

    /// Puts a number from the line in the guess box.
    void pick(int number);
    /// Moves that number by single `numbers`, and by `tenths` of the range that is still possible.
    void move_pick(int numbers, int tenths);
    /// Adds a digit to the code in the guess box, or takes it out again.
    void pick_digit(char digit);
    /// Crosses a digit off, or takes that back.
    void cross_off(std::size_t digit);

private:
    void perform(Command command);
    void start();
    void hint();
    void open_daily();
    void start_daily();
    void start_friends();
    void submit();
    void give_up();
    void end_round();
    void copy_result();
    void choose(GameKind game);
    void choose(Difficulty difficulty);
    /// Asks first if a guess or a friend's number would be lost. `action` labels the button.
    [[nodiscard]] bool may_end_round(Text action);
    /// Call it before the round in play is ended, since it tells that round's secret.
    [[nodiscard]] Remark remark_on_leaving() const;

    void say(Remark remark);
    void notify(std::string notice);
    void play(const std::string& sound);

    View& view_;
    Services services_;
    Game game_;
    Remark remark_;
    Range friends_numbers_{1, 20};
};

} // namespace parlor::game
