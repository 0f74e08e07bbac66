#include "model/game/rules/game_rules.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <vector>

namespace parlor {
namespace {

constexpr Range four_digits{0, 9'999};

/// A code as two sets of bits, so that a hint can compare millions of pairs at once.
struct Code {
    int number;
    unsigned digits = 0;
    /// Ten bits for each place.
    std::uint64_t placed_digits = 0;

    explicit Code(int spelt) : number(spelt) {
        for (int place = 0; place < code_length; ++place, spelt /= 10) {
            digits |= 1U << (spelt % 10);
            placed_digits |= std::uint64_t{1} << (10 * place + spelt % 10);
        }
    }

    [[nodiscard]] int bulls(const Code& other) const {
        return std::popcount(placed_digits & other.placed_digits);
    }
    [[nodiscard]] int shared(const Code& other) const {
        return std::popcount(digits & other.digits);
    }
};

bool is_code(int number) {
    return four_digits.contains(number) && std::popcount(Code(number).digits) == code_length;
}

const std::vector<Code>& all_codes() {
    static const std::vector<Code> codes = [] {
        std::vector<Code> found;
        for (int number = four_digits.low; number <= four_digits.high; ++number) {
            if (is_code(number)) {
                found.emplace_back(number);
            }
        }
        return found;
    }();
    return codes;
}

class PossibleCodes final : public Possibilities {
public:
    explicit PossibleCodes(std::span<const Attempt> attempts, int attempts_left)
        : codes_(all_codes()), attempts_left_(attempts_left) {
        for (const Attempt& attempt : attempts) {
            if (!is_wrong_form(attempt.verdict)) {
                std::erase_if(codes_, [&, guess = Code(attempt.guess.number)](const Code& code) {
                    return code.bulls(guess) != attempt.bulls ||
                           code.shared(guess) != attempt.bulls + attempt.cows;
                });
            }
        }
    }

    [[nodiscard]] int count() const override { return static_cast<int>(codes_.size()); }

    [[nodiscard]] bool includes(int number) const override {
        return std::ranges::binary_search(codes_, number, {}, &Code::number);
    }

    [[nodiscard]] GuessProspect prospect(int guess) const override {
        return {count(), is_code(guess) ? largest_group(Code(guess), count()) : count()};
    }

    /// The guess whose largest group of answers is smallest; of equals, one that could win.
    [[nodiscard]] int best_guess() const override {
        int best = codes_.at(0).number;
        if (codes_.size() == all_codes().size()) {
            return best; // Every first guess is as good as any other.
        }
        int smallest = count();
        const auto consider = [&](const std::vector<Code>& guesses) {
            for (const Code& guess : guesses) {
                if (const int group = largest_group(guess, smallest); group < smallest) {
                    smallest = group;
                    best = guess.number;
                }
            }
        };
        consider(codes_);
        if (attempts_left_ > 1) {
            consider(all_codes());
        }
        return best;
    }

    [[nodiscard]] bool is_win_certain() const override {
        constexpr int enough_for_any_code = 7;
        if (count() <= attempts_left_ || attempts_left_ >= enough_for_any_code) {
            return true;
        }
        if (attempts_left_ <= 1) {
            return false;
        }
        const Code guess(best_guess());
        std::map<std::pair<int, int>, std::vector<Code>> by_answer;
        for (const Code& code : codes_) {
            by_answer[{code.bulls(guess), code.shared(guess)}].push_back(code);
        }
        return std::ranges::all_of(by_answer, [&](const auto& group) {
            return PossibleCodes(group.second, attempts_left_ - 1).is_win_certain();
        });
    }

private:
    PossibleCodes(std::vector<Code> codes, int attempts_left)
        : codes_(std::move(codes)), attempts_left_(attempts_left) {}

    /// The most codes that one answer to `guess` would leave. Counting stops at `enough`.
    [[nodiscard]] int largest_group(const Code& guess, int enough) const {
        std::array<std::array<int, code_length + 1>, code_length + 1> groups{};
        int largest = 0;
        for (auto code = codes_.begin(); code != codes_.end() && largest < enough; ++code) {
            if (code->number != guess.number) {
                largest =
                    std::max(largest, ++groups[static_cast<std::size_t>(code->bulls(guess))]
                                              [static_cast<std::size_t>(code->shared(guess))]);
            }
        }
        return largest;
    }

    std::vector<Code> codes_;
    int attempts_left_;
};

class BullsRules final : public GameRules {
public:
    [[nodiscard]] std::optional<GameLimits> limits(Difficulty difficulty) const override {
        return difficulty == Difficulty::classic ? std::optional(GameLimits{four_digits, 10})
                                                 : std::nullopt;
    }

    [[nodiscard]] RoundSecret draw(GameLimits /*limits*/, const Chance& chance) const override {
        const int place = chance({0, static_cast<int>(all_codes().size()) - 1});
        return {all_codes().at(static_cast<std::size_t>(place)).number};
    }

    [[nodiscard]] bool could_draw(GameLimits /*limits*/, RoundSecret secret) const override {
        return is_code(secret.number) && secret.lie_turn == 0;
    }

    [[nodiscard]] Guess read(std::string_view text, GameLimits /*limits*/) const override {
        return read_code(text);
    }

    [[nodiscard]] Attempt answer(RoundSecret secret, Guess guess, int /*turn*/) const override {
        if (guess.kind != Guess::Kind::whole || !four_digits.contains(guess.number)) {
            return {guess, Verdict::not_four_digits};
        }
        if (!is_code(guess.number)) {
            return {guess, Verdict::repeated_digit};
        }
        const Code code(secret.number);
        const Code guessed(guess.number);
        const int bulls = code.bulls(guessed);
        return {guess, bulls == code_length ? Verdict::correct : Verdict::pegs, bulls,
                code.shared(guessed) - bulls};
    }

    [[nodiscard]] std::unique_ptr<Possibilities>
    possibilities(GameLimits limits, std::span<const Attempt> attempts) const override {
        return std::make_unique<PossibleCodes>(attempts,
                                               limits.attempts - static_cast<int>(attempts.size()));
    }
};

} // namespace

const GameRules& bulls_rules() {
    static const BullsRules rules;
    return rules;
}

} // namespace parlor
