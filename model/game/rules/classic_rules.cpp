#include "model/game/rules/game_rules.h"

#include <algorithm>
#include <numeric>

namespace parlor {
namespace {

class PossibleRange final : public Possibilities {
public:
    PossibleRange(Range range, int attempts_left) : range_(range), attempts_left_(attempts_left) {}

    [[nodiscard]] int count() const override { return range_.size(); }
    [[nodiscard]] bool includes(int number) const override { return range_.contains(number); }
    [[nodiscard]] int best_guess() const override { return range_.middle(); }

    [[nodiscard]] GuessProspect prospect(int guess) const override {
        return {count(),
                includes(guess) ? std::max(guess - range_.low, range_.high - guess) : count()};
    }

    [[nodiscard]] bool is_win_certain() const override { return count() < 1LL << attempts_left_; }

private:
    Range range_;
    int attempts_left_;
};

class ClassicRules final : public GameRules {
public:
    [[nodiscard]] std::optional<GameLimits> limits(Difficulty difficulty) const override {
        return GameLimits{rules_of(difficulty).numbers, rules_of(difficulty).attempts};
    }

    [[nodiscard]] RoundSecret draw(GameLimits limits, const Chance& chance) const override {
        return {chance(limits.numbers)};
    }

    [[nodiscard]] bool could_draw(GameLimits limits, RoundSecret secret) const override {
        return limits.numbers.contains(secret.number) && secret.lie_turn == 0;
    }

    [[nodiscard]] Guess read(std::string_view text, GameLimits limits) const override {
        return read_guess_within(text, limits.numbers);
    }

    [[nodiscard]] Attempt answer(RoundSecret secret, Guess guess, int /*turn*/) const override {
        if (guess.kind != Guess::Kind::whole) {
            return {guess, guess.kind == Guess::Kind::fraction ? Verdict::not_whole
                                                               : Verdict::not_a_number};
        }
        if (guess.number == secret.number) {
            return {guess, Verdict::correct};
        }
        return {guess, guess.number < secret.number ? Verdict::too_low : Verdict::too_high};
    }

    [[nodiscard]] std::unique_ptr<Possibilities>
    possibilities(GameLimits limits, std::span<const Attempt> attempts) const override {
        return std::make_unique<PossibleRange>(
            std::accumulate(attempts.begin(), attempts.end(), limits.numbers, narrowed),
            limits.attempts - static_cast<int>(attempts.size()));
    }
};

} // namespace

const GameRules& classic_rules() {
    static const ClassicRules rules;
    return rules;
}

} // namespace parlor
