#pragma once

#include "model/game/round/date.h"
#include "model/game/rules/game_rules.h"

#include <bitset>
#include <vector>

namespace parlor {

enum class RoundKind {
    ordinary,
    /// The day's first try at the daily number.
    daily,
    /// A later try, which counts for nothing.
    daily_practice,
    /// Another person chose the number, so it counts for nothing.
    friends,
};

/// One round of any game: a secret and the guesses made at it.
class Round {
public:
    /// The ends of the range that a friend may choose.
    static constexpr Range friends_numbers{-1'000'000, 1'000'000};

    Round(GameMode mode, RoundSecret secret, RoundKind kind = RoundKind::ordinary, Date date = {});
    /// Classic's rules, with just enough attempts for halving. Empty unless `numbers` has two or
    /// more of `friends_numbers`, and the secret among them.
    [[nodiscard]] static std::optional<Round> of_a_friend(Range numbers, int secret, Date date);

    /// Spends an attempt. The round must not be over.
    Verdict guess(Guess guess);
    /// The best guess. Taking it means that the round can set no record.
    int take_hint();
    void mark_hinted() { hinted_ = true; }
    void give_up() { given_up_ = true; }
    /// The player's own note, which changes no answer.
    void cross_off(std::size_t digit, bool crossed) { crossed_off_.set(digit, crossed); }

    [[nodiscard]] bool has_tried(Guess guess) const;
    /// The numbers that fit every Too Low and Too High.
    [[nodiscard]] Range still_possible() const;
    /// What the first `answers` answers left open.
    [[nodiscard]] std::unique_ptr<Possibilities> possibilities_after(std::size_t answers) const;
    [[nodiscard]] const std::vector<Attempt>& attempts() const { return attempts_; }
    /// The index of the attempt that got a false answer, if one has.
    [[nodiscard]] std::optional<std::size_t> lie() const;
    [[nodiscard]] int attempts_used() const { return static_cast<int>(attempts_.size()); }
    [[nodiscard]] int attempts_left() const;
    [[nodiscard]] bool is_won() const;
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool is_given_up() const { return given_up_; }
    [[nodiscard]] bool is_hinted() const { return hinted_; }
    /// The daily number can be learnt elsewhere, and a hint is not the player's own work.
    [[nodiscard]] bool may_set_record() const { return kind_ == RoundKind::ordinary && !hinted_; }
    /// Whether it goes into the statistics. A round with no guess never does.
    [[nodiscard]] bool counts() const;
    [[nodiscard]] bool is_daily() const;

    [[nodiscard]] GameMode mode() const { return mode_; }
    [[nodiscard]] const GameRules& rules() const { return rules_for(mode_.game); }
    [[nodiscard]] GameLimits limits() const { return limits_; }
    [[nodiscard]] int secret() const { return secret_.number; }
    [[nodiscard]] int lie_turn() const { return secret_.lie_turn; }
    [[nodiscard]] std::bitset<10> crossed_off() const { return crossed_off_; }
    [[nodiscard]] RoundKind kind() const { return kind_; }
    /// The day it began.
    [[nodiscard]] Date date() const { return date_; }

    bool operator==(const Round&) const = default;

private:
    GameMode mode_;
    GameLimits limits_;
    RoundSecret secret_;
    RoundKind kind_;
    Date date_;
    std::vector<Attempt> attempts_;
    std::bitset<10> crossed_off_;
    bool hinted_ = false;
    bool given_up_ = false;
};

} // namespace parlor
