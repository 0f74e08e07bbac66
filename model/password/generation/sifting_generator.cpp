#include "model/password/generation/sifting_generator.h"

#include "model/password/generation/trial.h"
#include "model/text/unicode.h"

#include <cmath>

namespace parlor {

SiftingGenerator::SiftingGenerator(std::unique_ptr<Generator> source, Sieve sieve)
    : source_(std::move(source)), sieve_(std::move(sieve)) {
    const auto share = measure_success(
        [&](FairRandom& random) { return sieve_.keeps(to_code_points(source_->generate(random))); },
        sieve_.cost);
    if (!share) {
        throw PasswordError(sieve_.refusal);
    }
    entropy_ = {source_->entropy().bits + std::log2(*share), false};
    // By chance alone, this many draws all fail once in e^100 times.
    most_draws_ = static_cast<int>(100 / *share);
}

std::string SiftingGenerator::generate(FairRandom& random) const {
    for (int draw = 0; draw < most_draws_; ++draw) {
        if (std::string password = source_->generate(random);
            sieve_.keeps(to_code_points(password))) {
            return password;
        }
    }
    throw PasswordError(sieve_.refusal);
}

} // namespace parlor
