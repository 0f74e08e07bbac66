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

private:
    void perform(Command command);
    void start_daily();
    void submit();
    void hint();
    void end_round();
    void name_champion(const Entry& entry);
    void copy_result();
    void choose(Difficulty difficulty);
    [[nodiscard]] bool may_end_round(const std::string& action);

    void say(Remark remark);
    void notify(std::string notice);
    void play(const std::string& sound);

    View& view_;
    Services services_;
    Game game_;
    Remark remark_;
};

} // namespace parlor::game
