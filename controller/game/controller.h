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
    void run(Command command);
    void edit_guess(std::string text);

    /// These two put a number from the line in the guess box. A tenth is of what is possible.
    void pick(int number);
    void move_pick(int numbers, int tenths);
    /// Adds a digit to the code in the guess box, or takes it out again.
    void pick_digit(char digit);
    void cross_off(std::size_t digit, bool crossed);

private:
    void perform(Command command);
    void start_daily();
    void start_friends();
    void submit();
    void give_up();
    void end_round();
    void name_champion(const Entry& entry);
    void change_name(const Entry& entry);
    void copy_result();
    void choose(GameKind game);
    void choose(Difficulty difficulty);
    [[nodiscard]] bool may_end_round(const std::string& action);
    /// To be worked out before the round in play is ended.
    [[nodiscard]] Remark remark_on_leaving(GameKind next) const;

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
