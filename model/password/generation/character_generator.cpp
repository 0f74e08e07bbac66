#include "model/password/generation/character_generator.h"

#include "model/password/generation/spaces/mixed_space.h"
#include "model/password/generation/spaces/run_space.h"
#include "model/password/generation/trial.h"
#include "model/password/strength/runs.h"
#include "model/password/strength/strength.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

/// When one string in 2^6 is valid, drawing blindly is quicker than consulting a table.
constexpr double most_bits_lost_blindly = 6;
/// Among 2^90 strings, fewer than one in 2^40 is a word or a keyboard run.
constexpr double bits_beyond_dictionaries = 90;

/// The requirements as they stand over `alphabet`, without those that another implies.
std::vector<Requirement> essential_requirements(const Policy& policy, CharacterSet alphabet) {
    const auto implies = [](const Requirement& strict, const Requirement& loose) {
        return loose.characters.includes(strict.characters) && strict.count >= loose.count;
    };
    std::vector<Requirement> kept;
    for (Requirement next : policy.required) {
        next.characters = next.characters & alphabet;
        if (std::ranges::none_of(kept, [&](const auto& old) { return implies(old, next); })) {
            std::erase_if(kept, [&](const auto& old) { return implies(next, old); });
            kept.push_back(next);
        }
    }
    return kept;
}

/// The run limits that a password of an allowed length could break.
RunLimits essential_limits(const Policy& policy) {
    constexpr int longest_sequence = 26;
    RunLimits limits = policy.runs;
    if (limits.repeating >= policy.max_length) {
        limits.repeating.reset();
    }
    if (limits.sequential >= std::min(policy.max_length, longest_sequence)) {
        limits.sequential.reset();
    }
    return limits;
}

std::optional<int> best_length(StringSpace& space, const Policy& policy, int wanted_length) {
    const int wanted = std::clamp(wanted_length, policy.min_length, policy.max_length);
    // Two fillers after each required character end any run, so more room than that cannot help.
    int ample = wanted;
    for (const Requirement& requirement : policy.required) {
        ample += 3 * requirement.count;
    }
    for (int distance = 0; distance <= longest_password; ++distance) {
        for (const int length : {wanted + distance, wanted - distance}) {
            if (length >= policy.min_length && length <= std::min(policy.max_length, ample) &&
                space.count(static_cast<std::size_t>(length)) > 0) {
                return length;
            }
        }
    }
    return std::nullopt;
}

} // namespace

CharacterGenerator::CharacterGenerator(Policy policy, CharacterSet alphabet, int wanted_length)
    : policy_(std::move(policy)), alphabet_(alphabet.characters()), wanted_length_(wanted_length) {
    policy_.required = essential_requirements(policy_, alphabet);
    policy_.runs = essential_limits(policy_);
    try {
        if (!adopt(std::make_unique<MixedSpace>(alphabet, policy_.required)) ||
            (policy_.runs.any() &&
             !adopt(std::make_unique<RunSpace>(alphabet, policy_.required, policy_.runs)))) {
            refuse(alphabet);
        }
    } catch (const TooComplex&) {
        settle_for_wider_space(alphabet);
    }
    if (policy_.kind == Policy::Kind::nist && !measure_losses()) {
        throw PasswordError(GenerationFault{GenerationFault::Kind::always_common});
    }
    const double all_bits = static_cast<double>(length_) * std::log2(alphabet_.size());
    if (all_bits - entropy_.bits <= most_bits_lost_blindly) {
        space_.reset();
    }
}

std::string CharacterGenerator::generate(FairRandom& random) const {
    std::u32string text(length_, U' ');
    while (!attempt(random, text)) {
    }
    return {text.begin(), text.end()};
}

bool CharacterGenerator::adopt(std::unique_ptr<StringSpace> space) {
    const auto length = best_length(*space, policy_, wanted_length_);
    if (length) {
        length_ = static_cast<std::size_t>(*length);
        entropy_ = {static_cast<double>(std::log2(space->count(length_)))};
        space_ = std::move(space);
    }
    return length.has_value();
}

bool CharacterGenerator::measure_losses() {
    constexpr std::size_t cost_of_a_table_draw = 10;
    std::u32string text;
    const auto share = measure_success([&](FairRandom& random) { return attempt(random, text); },
                                       cost_of_a_table_draw * length_);
    if (share) {
        entropy_ = {entropy_.bits + std::log2(*share), false};
    }
    return share.has_value();
}

/// The valid passwords are too many kinds to count. Either the run limits or the requirements can
/// be left out of the count and to chance, if chance meets them often enough.
void CharacterGenerator::settle_for_wider_space(CharacterSet alphabet) {
    if (space_ && measure_losses()) {
        return;
    }
    if (!adopt(std::make_unique<RunSpace>(alphabet, std::vector<Requirement>(), policy_.runs))) {
        refuse(alphabet);
    }
    if (!measure_losses()) {
        throw TooComplex();
    }
}

void CharacterGenerator::refuse(CharacterSet alphabet) const {
    using enum GenerationFault::Kind;
    throw PasswordError(GenerationFault{.kind = policy_.required.empty() ? always_runs
                                                : space_                 ? always_runs_or_misses
                                                                         : requirements_too_long,
                                        .making = std::nullopt,
                                        .count = std::ssize(alphabet.characters()),
                                        .least = policy_.min_length,
                                        .most = policy_.max_length});
}

bool CharacterGenerator::attempt(FairRandom& random, std::u32string& text) const {
    if (space_) {
        text.clear();
        space_->draw(length_, random, text);
    } else {
        text.resize(length_);
        random.fill(text, alphabet_);
    }
    if (!policy_.runs.met_by(text) ||
        !std::ranges::all_of(policy_.required, [&](const auto& one) { return one.met_by(text); })) {
        return false;
    }
    return policy_.kind != Policy::Kind::nist ||
           !(entropy_.bits > bits_beyond_dictionaries ? is_repeat(text) || is_sequence(text)
                                                      : rate_strength(text).common);
}

} // namespace parlor
