#pragma once

#include "model/game/guesses/attempt.h"
#include "model/game/rules/game_mode.h"

#include <functional>
#include <memory>
#include <span>

// All that differs between the games. Rounds, hints, grades, saving, scores and the daily are
// written once, against these two classes.
namespace parlor {

/// All that chance decides, which it does as a round begins.
struct RoundSecret {
    /// A code is the number that its digits spell: 0123 is 123.
    int number;
    /// The attempt that gets a false answer, from 1; 0 for none.
    int lie_turn = 0;

    bool operator==(const RoundSecret&) const = default;
};

/// How much there is still to rule out, in a unit of the game's choosing.
struct GuessProspect {
    int before;
    /// After the least helpful answer. A win leaves nothing.
    int at_worst;
};

/// What some answers leave open. It knows no more than the player does.
class Possibilities {
public:
    virtual ~Possibilities() = default;

    /// How many numbers could be the secret.
    [[nodiscard]] virtual int count() const = 0;
    [[nodiscard]] virtual bool includes(int number) const = 0;
    [[nodiscard]] virtual GuessProspect prospect(int guess) const = 0;
    [[nodiscard]] virtual int best_guess() const = 0;
    /// Whether best guesses would win in the attempts that are left, whatever the secret.
    [[nodiscard]] virtual bool is_win_certain() const = 0;
};

class GameRules {
public:
    /// Any number of the range, each as likely as the next.
    using Chance = std::function<int(Range)>;

    virtual ~GameRules() = default;

    /// Empty for a difficulty that the game lacks.
    [[nodiscard]] virtual std::optional<GameLimits> limits(Difficulty difficulty) const = 0;
    [[nodiscard]] virtual RoundSecret draw(GameLimits limits, const Chance& chance) const = 0;
    [[nodiscard]] virtual bool could_draw(GameLimits limits, RoundSecret secret) const = 0;
    [[nodiscard]] virtual Guess read(std::string_view text, GameLimits limits) const = 0;
    /// `turn` counts from 1.
    [[nodiscard]] virtual Attempt answer(RoundSecret secret, Guess guess, int turn) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Possibilities>
    possibilities(GameLimits limits, std::span<const Attempt> attempts) const = 0;
    /// Where an answer can be false, asking again is a move and not a mistake.
    [[nodiscard]] virtual bool may_lie() const { return false; }
};

[[nodiscard]] const GameRules& rules_for(GameKind game);

[[nodiscard]] const GameRules& classic_rules();
[[nodiscard]] const GameRules& lie_rules();
[[nodiscard]] const GameRules& bulls_rules();

} // namespace parlor
