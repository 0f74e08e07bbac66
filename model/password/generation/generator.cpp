#include "model/password/generation/generator.h"

#include "model/password/generation/character_generator.h"
#include "model/password/generation/drawing_again.h"
#include "model/password/generation/easy_key.h"
#include "model/password/generation/passphrase_generator.h"
#include "model/password/generation/pin.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"
#include "model/text/wording.h"

#include <fmt/format.h>

#include <cmath>

namespace parlor {
namespace {

/// What is plainly wrong with making a password for `policy` out of `alphabet`.
std::optional<std::string> plain_obstacle(const Policy& policy, CharacterSet alphabet) {
    if (policy.min_length > longest_password) {
        return fmt::format("the minimum length is above the limit of {}",
                           with_commas(longest_password));
    }
    if (policy.min_length > policy.max_length) {
        return fmt::format("the minimum length, {}, is above the maximum, {}",
                           with_commas(policy.min_length), with_commas(policy.max_length));
    }
    if (policy.runs.repeating == 0 || policy.runs.sequential == 0) {
        return "a run limit of 0 leaves no room for even one character";
    }
    for (const Requirement& requirement : policy.required) {
        if (requirement.characters.empty()) {
            return "a required set holds no printable ASCII character";
        }
        if (!requirement.characters.overlaps(alphabet)) {
            return fmt::format("{} is required, and none of it is left to use",
                               write_classes(requirement.characters));
        }
    }
    if (alphabet.empty()) {
        return "no character is left to use";
    }
    const std::u32string characters = to_code_points(alphabet.characters());
    if (const int classes = std::min(count_classes(characters), policy.max_length);
        classes < policy.company.min_classes) {
        return fmt::format("it asks for {} classes of character, and has room for {}",
                           policy.company.min_classes, classes);
    }
    const double most_bits = policy.max_length * std::log2(characters.size());
    if (!alphabet.includes(CharacterSet::unicode() - CharacterSet::printable()) &&
        judge_generated(most_bits).verdict < policy.company.lowest_verdict) {
        return fmt::format("{} of those left to use are too few to be {}",
                           counted(policy.max_length, "character"),
                           verdict_name(policy.company.lowest_verdict));
    }
    return std::nullopt;
}

void require_no_plain_obstacle(const Policy& policy) {
    policy.company.require_within_limits();
    if (const auto obstacle = plain_obstacle(policy, policy.usable())) {
        throw PasswordError(fmt::format("No password can meet this policy: {}.", *obstacle));
    }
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
        throw PasswordError(fmt::format("No password can be generated: {}.", *obstacle));
    }
    if (options.kind == PasswordKind::easy) {
        return make_easy_key_generator(policy, options);
    }
    if (options.kind == PasswordKind::passphrase || options.words) {
        return std::make_unique<PassphraseGenerator>(with_classes_required(policy, alphabet),
                                                     options.words.value_or(usual_passphrase_words),
                                                     options.separator);
    }
    if (const auto length = options.length) {
        if (*length < policy.min_length || *length > policy.max_length) {
            throw PasswordError(
                fmt::format("A length of {} is outside this policy, which takes {} to {}.",
                            with_commas(*length), with_commas(policy.min_length),
                            counted(policy.max_length, "character")));
        }
        policy.min_length = policy.max_length = *length;
    }
    return std::make_unique<CharacterGenerator>(policy, alphabet);
}

} // namespace

std::unique_ptr<Generator> make_generator(const Policy& policy, const GeneratorOptions& options) {
    const std::string excluded =
        options.excluded + std::string(options.no_lookalikes ? lookalikes : "");
    if (options.kind == PasswordKind::pin) {
        if (options.letter_first) {
            throw PasswordError("A PIN cannot start with a letter.");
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
    const CharacterGenerator proof(policy, policy.usable());
}

} // namespace parlor
