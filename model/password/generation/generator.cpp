#include "model/password/generation/generator.h"

#include "model/password/generation/character_generator.h"
#include "model/password/generation/drawing_again.h"
#include "model/password/generation/easy_key.h"
#include "model/password/generation/passphrase_generator.h"
#include "model/password/generation/pin.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

#include <cmath>

namespace parlor {
namespace {

/// What is plainly wrong with making a password for `policy` out of `alphabet`.
std::optional<GenerationFault> plain_obstacle(const Policy& policy, CharacterSet alphabet) {
    using enum GenerationFault::Kind;
    if (policy.min_length > longest_password) {
        return GenerationFault{.kind = minimum_above_limit, .most = longest_password};
    }
    if (policy.min_length > policy.max_length) {
        return GenerationFault{
            .kind = minimum_above_maximum, .least = policy.min_length, .most = policy.max_length};
    }
    if (policy.runs.repeating == 0 || policy.runs.sequential == 0) {
        return GenerationFault{run_limit_of_zero};
    }
    for (const Requirement& requirement : policy.required) {
        if (requirement.characters.empty()) {
            return GenerationFault{required_set_empty};
        }
        if (!requirement.characters.overlaps(alphabet)) {
            return GenerationFault{.kind = required_set_unusable,
                                   .text = write_classes(requirement.characters)};
        }
    }
    if (alphabet.empty()) {
        return GenerationFault{no_characters};
    }
    const std::u32string characters = to_code_points(alphabet.characters());
    if (const int classes = std::min(count_classes(characters), policy.max_length);
        classes < policy.company.min_classes) {
        return GenerationFault{
            .kind = too_few_classes, .count = classes, .least = policy.company.min_classes};
    }
    const double most_bits = policy.max_length * std::log2(characters.size());
    if (!alphabet.includes(CharacterSet::unicode() - CharacterSet::printable()) &&
        judge_generated(most_bits).verdict < policy.company.lowest_verdict) {
        return GenerationFault{.kind = maximum_too_short,
                               .most = policy.max_length,
                               .verdict = policy.company.lowest_verdict};
    }
    return std::nullopt;
}

void require_no_plain_obstacle(const Policy& policy) {
    policy.company.require_within_limits();
    if (auto obstacle = plain_obstacle(policy, policy.usable())) {
        obstacle->making.reset();
        throw PasswordError(*obstacle);
    }
}

/// Makes a generator of the `usual` length. If its passwords would have to be changed at once, it
/// tries the length that makes `alphabet` strong, which a policy's maximum may cut short.
template <typename Make>
std::unique_ptr<Generator> long_enough(int usual, CharacterSet alphabet, Make make) {
    const auto must_change = [](const Generator& generator) {
        return judge_generated(generator.entropy().bits).verdict == PasswordVerdict::change;
    };
    std::unique_ptr<Generator> generator = make(usual);
    if (const std::size_t choices = alphabet.characters().size();
        choices > 1 && must_change(*generator)) {
        const auto ample = static_cast<int>(std::ceil(strong_bits / std::log2(choices)));
        if (std::unique_ptr<Generator> longer = make(ample); !must_change(*longer)) {
            return longer;
        }
    }
    return generator;
}

/// Words never gain a class by being drawn again, so the classes are asked for outright.
Policy with_classes_required(Policy policy, CharacterSet alphabet) {
    int missing = policy.company.min_classes;
    for (const CharacterSet one : four_classes()) {
        if (missing > 0 && one.overlaps(alphabet)) {
            policy.required.push_back({one});
            --missing;
        }
    }
    return policy;
}

std::unique_ptr<Generator> generator_of_kind(Policy policy, const GeneratorOptions& options) {
    const CharacterSet alphabet = policy.usable() & CharacterSet::visible();
    if (const auto obstacle = plain_obstacle(policy, alphabet)) {
        throw PasswordError(*obstacle);
    }
    if (options.kind == PasswordKind::easy) {
        return long_enough(usual_easy_length, easy_key_alphabet(policy), [&](int usual) {
            return make_easy_key_generator(policy, options, usual);
        });
    }
    if (options.kind == PasswordKind::passphrase || options.words) {
        return std::make_unique<PassphraseGenerator>(with_classes_required(policy, alphabet),
                                                     options.words.value_or(usual_passphrase_words),
                                                     options.separator);
    }
    if (const auto length = options.length) {
        if (*length < policy.min_length || *length > policy.max_length) {
            throw PasswordError(
                GenerationFault{.kind = GenerationFault::Kind::length_outside_policy,
                                .count = *length,
                                .least = policy.min_length,
                                .most = policy.max_length});
        }
        policy.min_length = policy.max_length = *length;
    }
    return long_enough(options.usual_length, alphabet, [&](int usual) {
        return std::make_unique<CharacterGenerator>(policy, alphabet, usual);
    });
}

} // namespace

std::unique_ptr<Generator> make_generator(const Policy& policy, const GeneratorOptions& options) {
    const std::string excluded =
        options.excluded + std::string(options.no_lookalikes ? lookalikes : "");
    if (options.kind == PasswordKind::pin) {
        if (options.letter_first) {
            throw PasswordError(
                GenerationFault{GenerationFault::Kind::pin_letter_first, options.kind});
        }
        return make_pin_generator(CharacterSet::digit() - CharacterSet(excluded),
                                  options.length.value_or(usual_pin_length));
    }
    require_no_plain_obstacle(policy);
    Policy narrowed = policy;
    narrowed.forbidden += to_code_points(excluded);
    return drawing_again(generator_of_kind(std::move(narrowed), options), policy.company,
                         options.letter_first);
}

void require_possible(const Policy& policy) {
    require_no_plain_obstacle(policy);
    // Being able to make one is the proof. Here, even a space or a foreign letter may be used.
    const CharacterGenerator proof(policy, policy.usable(), usual_generated_length);
}

} // namespace parlor
