#include "model/password/generation/generator.h"

#include "model/password/generation/character_generator.h"
#include "model/password/generation/passphrase_generator.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"
#include "model/text/wording.h"

#include <fmt/format.h>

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
    return std::nullopt;
}

void require_no_plain_obstacle(const Policy& policy) {
    if (const auto obstacle = plain_obstacle(policy, policy.usable())) {
        throw PasswordError(fmt::format("No password can meet this policy: {}.", *obstacle));
    }
}

} // namespace

std::unique_ptr<Generator> make_generator(const Policy& policy, const GeneratorOptions& options) {
    require_no_plain_obstacle(policy);
    Policy narrowed = policy;
    narrowed.forbidden += to_code_points(options.excluded);
    narrowed.forbidden += to_code_points(options.no_lookalikes ? lookalikes : "");
    const CharacterSet alphabet = narrowed.usable() & CharacterSet::visible();
    if (const auto obstacle = plain_obstacle(narrowed, alphabet)) {
        throw PasswordError(fmt::format("No password can be generated: {}.", *obstacle));
    }

    if (options.words) {
        return std::make_unique<PassphraseGenerator>(narrowed, *options.words, options.separator);
    }
    if (const auto length = options.length) {
        if (*length < policy.min_length || *length > policy.max_length) {
            throw PasswordError(
                fmt::format("A length of {} is outside this policy, which takes {} to {}.",
                            with_commas(*length), with_commas(policy.min_length),
                            counted(policy.max_length, "character")));
        }
        narrowed.min_length = narrowed.max_length = *length;
    }
    return std::make_unique<CharacterGenerator>(narrowed, alphabet);
}

void require_possible(const Policy& policy) {
    require_no_plain_obstacle(policy);
    // Being able to make one is the proof. Here, even a space or a foreign letter may be used.
    const CharacterGenerator proof(policy, policy.usable());
}

} // namespace parlor
