#pragma once

#include "model/password/generation/generator.h"
#include "model/password/password_error.h"

#include <functional>

namespace parlor {

/// A rule that is met by drawing again.
struct Sieve {
    std::function<bool(std::u32string_view)> keeps;
    /// The rough work of one `keeps`, as measure_success counts it.
    std::size_t cost = 0;
    /// For when it keeps too few.
    GenerationFault refusal;
};

/// Draws from another generator until the sieve keeps one, which leaves those equally likely.
class SiftingGenerator final : public Generator {
public:
    /// Throws the sieve's refusal, as a PasswordError, if it keeps too few to wait for.
    SiftingGenerator(std::unique_ptr<Generator> source, Sieve sieve);

    [[nodiscard]] std::string generate(FairRandom& random) const override;
    [[nodiscard]] Entropy entropy() const override { return entropy_; }

private:
    std::unique_ptr<Generator> source_;
    Sieve sieve_;
    Entropy entropy_;
    int most_draws_ = 0;
};

} // namespace parlor
