#pragma once

#include "controller/game/game_view.h"
#include "controller/game/sound_player.h"
#include "controller/shell/clipboard.h"
#include "model/game/game.h"

namespace parlor {

/// Turns what the player does into moves of the game, and the game into a GameState.
/// An action that makes no sense at the moment does nothing.
class GameController {
public:
    GameController(GameView& view, Store& store, World world, SoundPlayer& sounds);

    /// Shows the game as it is, with what other copies of Parlor have done to the scores.
    void refresh();

    void start();
    void start_daily();
    void submit(std::string_view text);
    void hint();
    void give_up();
    void review();
    void copy_result(Clipboard& clipboard);

    void choose_difficulty(Difficulty chosen);
    void toggle_free_mistakes();
    void toggle_mute();

    /// The difficulty whose scores are on show.
    [[nodiscard]] Difficulty difficulty() const;

private:
    /// What the last action has to say.
    struct Remark {
        Mood mood = Mood::waiting;
        std::string verdict;
        std::string detail;
        std::string status;
        /// The count returns to 0 once a new champion has been named.
        bool resets_count = false;
    };

    [[nodiscard]] bool may_end_round(const std::string& action);
    void end_round();
    void say(Remark remark, const std::string& guess_box = {});
    void play(Sound sound);

    GameView& view_;
    SoundPlayer& sounds_;
    Game game_;
    ScoreBook score_book_;
    Remark remark_;
};

} // namespace parlor
