#pragma once

#include "model/game/round/review.h"
#include "model/game/saving/saved_round.h"
#include "model/game/saving/score_book.h"

#include <functional>
#include <map>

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
    /// With the guess as it was read.
    Attempt attempt{};
    bool repeated = false;
    /// It could not be the secret, and was not sure to rule out anything else either.
    bool ruled_out = false;
};

/// A round that ended after at least one guess.
struct FinishedRound {
    Round round;
    std::vector<ReviewStep> steps;
    /// It raised the best accuracy of its game and difficulty.
    bool most_accurate;
};

/// Round after round of any game: the options, the round in play, and its way into the scores.
/// Every change is saved at once, so that a crash loses nothing.
class Game {
public:
    /// Resumes the chosen game's saved round, unless another copy is playing it.
    Game(Store& store, World world);

    /// Sets a round in play aside, and takes up the one that the other game has, if any.
    void set_game(GameKind game);
    /// Shows today's finished daily round, and sets a round in play aside. False if there is none
    /// to show.
    bool show_finished_daily();
    /// Takes up the round that `show_finished_daily` set aside. False if there is none.
    bool return_to_round();
    [[nodiscard]] bool has_round_set_aside() const { return set_aside_.contains(game_); }

    /// These four give up the chosen game's round, if it has one.
    void start();
    void start_daily();
    /// Throws unless Round::of_a_friend takes them. The game becomes Classic.
    void start_friends(Range numbers, int secret);
    void set_difficulty(Difficulty difficulty);

    /// These four need a round in play.
    Turn submit(std::string_view text);
    int take_hint();
    void cross_off(std::size_t digit, bool crossed);
    /// A daily round with no guess is put away unseen, and the day's try is still to be had.
    void give_up();

    [[nodiscard]] bool is_playing() const { return round_ && !round_->is_over(); }
    [[nodiscard]] bool is_playing_todays_number() const;
    /// The round in play, or the one that has just ended.
    [[nodiscard]] const std::optional<Round>& round() const { return round_; }
    /// The last round that had a guess and ended. It is kept while the next is played.
    [[nodiscard]] const std::optional<FinishedRound>& last_finished() const { return finished_; }
    /// Where the round that has just ended stands in the top ten.
    [[nodiscard]] const std::optional<Entry>& entry() const { return entry_; }
    /// Needs an entry. A blank name changes nothing.
    void rename_entry(std::string_view name);

    /// These three are of the chosen game.
    [[nodiscard]] DailyRecord daily() const { return ScoreBook(store_).daily(game_); }
    /// The latest first try at a daily number.
    [[nodiscard]] std::optional<DailyResult> daily_result() const;
    [[nodiscard]] bool is_daily_done() const;
    [[nodiscard]] Date today() const { return world_.today(); }

    /// What `start` would play.
    [[nodiscard]] GameMode mode() const { return nearest_mode(game_, difficulty_); }
    [[nodiscard]] Difficulty difficulty() const { return mode().difficulty; }
    /// The mode of `round`, if there is one. A daily round ignores the chosen difficulty.
    [[nodiscard]] GameMode mode_in_play() const { return round_ ? round_->mode() : mode(); }
    [[nodiscard]] Scores scores() const { return ScoreBook(store_).scores(mode_in_play()); }
    [[nodiscard]] bool has_free_mistakes() const { return free_mistakes_; }
    void set_free_mistakes(bool free);
    [[nodiscard]] bool is_muted() const { return muted_; }
    void set_muted(bool muted);

private:
    void set_round_aside();
    void resume_round();
    void begin(const Round& round);
    void lose_round_in_play();
    void save_round();
    void record_round();
    void save_text(const std::string& key, std::string_view value);
    void save_flag(const char* key, bool value);

    Store& store_;
    World world_;
    GameKind game_;
    /// The chosen one. It is remembered even while a game that lacks it is played.
    Difficulty difficulty_;
    bool free_mistakes_;
    bool muted_;
    std::optional<Round> round_;
    std::optional<RoundSlot> slot_;
    std::map<GameKind, std::pair<RoundSlot, Round>> set_aside_;
    std::optional<Entry> entry_;
    std::optional<FinishedRound> finished_;
};

} // namespace parlor
