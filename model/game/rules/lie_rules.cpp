#include "model/game/guesses/stretches.h"
#include "model/game/rules/game_rules.h"
#include "model/game/rules/lie_solver.h"

#include <algorithm>
#include <numeric>

namespace parlor {
namespace {

class PossibleWithALie final : public Possibilities {
public:
    PossibleWithALie(GameLimits limits, std::span<const Attempt> attempts)
        : attempts_left_(limits.attempts - static_cast<int>(attempts.size())) {
        using enum NumberStretch::Standing;
        for (const auto& [numbers, standing] : stretches_of(limits.numbers, attempts, true)) {
            if (standing == ruled_out) {
                continue;
            }
            int& side = tally_.truthful == 0 ? tally_.below : tally_.above;
            (standing == possible ? tally_.truthful : side) += numbers.size();
            for (int number = numbers.low; number <= numbers.high; ++number) {
                numbers_.push_back(number);
            }
        }
    }

    [[nodiscard]] int count() const override { return tally_.count(); }

    [[nodiscard]] bool includes(int number) const override {
        return std::ranges::binary_search(numbers_, number);
    }

    [[nodiscard]] GuessProspect prospect(int guess) const override {
        const int place =
            static_cast<int>(std::ranges::lower_bound(numbers_, guess) - numbers_.begin());
        if (includes(guess)) {
            return {weight(tally_), at_worst(tally_, place)};
        }
        // A guess between two numbers splits them as one more number in that place would.
        LieTally widened = tally_;
        ++(place <= tally_.below ? widened.below : widened.above);
        return {weight(tally_), at_worst(widened, place)};
    }

    /// Of the guesses that force the quickest win, the one that is sure to rule out most.
    [[nodiscard]] int best_guess() const override {
        std::vector<int> places(numbers_.size());
        std::iota(places.begin(), places.end(), 0);
        std::ranges::stable_sort(places, {}, [&](int place) { return at_worst(tally_, place); });

        LieSolver solver;
        int needed = 1;
        while (needed < attempts_left_ && !solver.can_win(tally_, needed)) {
            ++needed;
        }
        const auto keeps_the_win = [&](int place) {
            return solver.can_win(tally_.if_too_low(place), needed - 1) &&
                   solver.can_win(tally_.if_too_high(place), needed - 1);
        };
        const auto best = solver.can_win(tally_, needed)
                              ? std::ranges::find_if(places, keeps_the_win)
                              : places.begin();
        return numbers_.at(static_cast<std::size_t>(*best));
    }

    [[nodiscard]] bool is_win_certain() const override {
        return LieSolver().can_win(tally_, attempts_left_);
    }

private:
    /// A number that fits every answer counts once for each later turn that could bring the lie,
    /// and once for no lie at all.
    [[nodiscard]] int weight(LieTally tally) const {
        return tally.below + tally.truthful * attempts_left_ + tally.above;
    }

    [[nodiscard]] int at_worst(LieTally tally, int place) const {
        return std::max(weight(tally.if_too_low(place)), weight(tally.if_too_high(place)));
    }

    int attempts_left_;
    std::vector<int> numbers_;
    LieTally tally_{};
};

class LieRules final : public GameRules {
public:
    [[nodiscard]] std::optional<GameLimits> limits(Difficulty difficulty) const override {
        // The fewest attempts with which every round can be won.
        if (difficulty == Difficulty::easy) {
            return GameLimits{{0, 99}, 10};
        }
        if (difficulty == Difficulty::classic) {
            return GameLimits{{0, 999}, 14};
        }
        return std::nullopt;
    }

    [[nodiscard]] RoundSecret draw(GameLimits limits, const Chance& chance) const override {
        return {chance(limits.numbers), chance({0, limits.attempts})};
    }

    [[nodiscard]] bool could_draw(GameLimits limits, RoundSecret secret) const override {
        return limits.numbers.contains(secret.number) &&
               Range{0, limits.attempts}.contains(secret.lie_turn);
    }

    [[nodiscard]] Guess read(std::string_view text, GameLimits limits) const override {
        return classic_rules().read(text, limits);
    }

    [[nodiscard]] Attempt answer(RoundSecret secret, Guess guess, int turn) const override {
        Attempt attempt = classic_rules().answer(secret, guess, turn);
        if (turn == secret.lie_turn && attempt.verdict == Verdict::too_low) {
            attempt.verdict = Verdict::too_high;
        } else if (turn == secret.lie_turn && attempt.verdict == Verdict::too_high) {
            attempt.verdict = Verdict::too_low;
        }
        return attempt;
    }

    [[nodiscard]] std::unique_ptr<Possibilities>
    possibilities(GameLimits limits, std::span<const Attempt> attempts) const override {
        return std::make_unique<PossibleWithALie>(limits, attempts);
    }

    [[nodiscard]] bool may_lie() const override { return true; }
};

} // namespace

const GameRules& lie_rules() {
    static const LieRules rules;
    return rules;
}

} // namespace parlor
