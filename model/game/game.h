#pragma once

#include "model/game/daily.h"
#include "model/game/saved_round.h"
#include "model/game/score_book.h"

#include <functional>

namespace parlor {

/// What the game cannot know by itself. Tests script both.
struct World {
    /// Any number of the range, each as likely as the next.
    std::function<int(Range)> draw;
    std::function<Date()> today;
};

/// What came of one submission.
struct Turn {
    Verdict verdict;
    /// It cost no attempt.
    bool free;
};

/// Round after round: the options, the round in play, and its way into the scores.
/// Every change is saved at once, so that a crash loses nothing.
class Game {
public:
    /// Resumes a saved round, unless another copy is playing it.
    Game(Store& store, World world);

    /// These three lose a round that is in play.
    void start();
    void start_daily();
    void set_difficulty(Difficulty difficulty);

    /// These three need a round in play.
    Turn submit(std::string_view text);
    int take_hint();
    void give_up();

    [[nodiscard]] bool is_playing() const { return round_ && !round_->is_over(); }
    [[nodiscard]] bool is_playing_todays_number() const;
    /// The round in play, or the one that has just ended.
    [[nodiscard]] const std::optional<Round>& round() const { return round_; }
    /// Where the round that has just ended stands in the top ten.
    [[nodiscard]] const std::optional<Entry>& entry() const { return entry_; }
    /// The latest first try at a daily number.
    [[nodiscard]] std::optional<DailyResult> daily_result() const;

    [[nodiscard]] Difficulty difficulty() const { return difficulty_; }
    /// That of `round`, if there is one: a daily round is Classic, whatever was chosen.
    [[nodiscard]] Difficulty difficulty_in_play() const {
        return round_ ? round_->difficulty() : difficulty_;
    }
    [[nodiscard]] Scores scores() const { return ScoreBook(store_).scores(difficulty_in_play()); }
    [[nodiscard]] bool has_free_mistakes() const { return free_mistakes_; }
    void set_free_mistakes(bool free);
    [[nodiscard]] bool is_muted() const { return muted_; }
    void set_muted(bool muted);

private:
    void lose_round_in_play();
    void save_round();
    void save_flag(const char* key, bool value);

    Store& store_;
    World world_;
    Difficulty difficulty_;
    bool free_mistakes_;
    bool muted_;
    std::optional<Round> round_;
    std::optional<RoundSlot> slot_;
    std::optional<Entry> entry_;
};

} // namespace parlor
