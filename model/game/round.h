#pragma once

#include "model/game/date.h"
#include "model/game/difficulty.h"
#include "model/game/guess.h"

#include <vector>

namespace parlor {

enum class Verdict { too_low, too_high, correct, not_a_number, not_whole };

struct Attempt {
    Guess guess;
    Verdict verdict;

    bool operator==(const Attempt&) const = default;
};

/// What is left of `range` once the attempt's verdict is known.
[[nodiscard]] Range narrowed(Range range, Attempt attempt);

enum class RoundKind {
    ordinary,
    /// The day's first try at the daily number.
    daily,
    /// A later try, which counts for nothing.
    daily_practice,
};

/// One round: a secret number and the guesses made at it.
class Round {
public:
    Round(Difficulty difficulty, int secret, RoundKind kind = RoundKind::ordinary, Date date = {});

    /// Spends an attempt. The round must not be over.
    Verdict guess(Guess guess);
    /// The best guess. Taking it means that the round can set no record.
    int take_hint();
    void give_up() { given_up_ = true; }

    /// What `guess` would answer, at no cost.
    [[nodiscard]] Verdict judge(Guess guess) const;
    [[nodiscard]] bool has_tried(Guess guess) const;

    [[nodiscard]] Range still_possible() const;
    [[nodiscard]] const std::vector<Attempt>& attempts() const { return attempts_; }
    [[nodiscard]] int attempts_used() const { return static_cast<int>(attempts_.size()); }
    [[nodiscard]] int attempts_left() const;
    [[nodiscard]] bool is_won() const;
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool is_given_up() const { return given_up_; }
    [[nodiscard]] bool is_hinted() const { return hinted_; }
    /// The daily number can be learnt elsewhere, and a hint is not the player's own work.
    [[nodiscard]] bool may_set_record() const { return kind_ == RoundKind::ordinary && !hinted_; }

    [[nodiscard]] Difficulty difficulty() const { return difficulty_; }
    [[nodiscard]] int secret() const { return secret_; }
    [[nodiscard]] RoundKind kind() const { return kind_; }
    /// The day it began.
    [[nodiscard]] Date date() const { return date_; }

    bool operator==(const Round&) const = default;

private:
    Difficulty difficulty_;
    int secret_;
    RoundKind kind_;
    Date date_;
    std::vector<Attempt> attempts_;
    bool hinted_ = false;
    bool given_up_ = false;
};

} // namespace parlor
