#include "model/password/generation/easy_key.h"

#include "model/password/generation/grouped_generator.h"
#include "model/password/generation/separator.h"
#include "model/password/generation/sifting_generator.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/password/strength/strength.h"
#include "model/text/unicode.h"
#include "model/text/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {
namespace {

constexpr std::string_view easy_key_noun = "easy-to-read key";

std::string easy_key_refusal(std::string_view reason) {
    return fmt::format("No {} can be generated: {}.", easy_key_noun, reason);
}

/// The wanted length, or else the one nearest to the usual that fits the policy.
int easy_key_length(const Policy& policy, std::optional<int> wanted, int separator_length) {
    const auto with_separators = [&](long long length) {
        return length + (length - 1) / GroupedGenerator::group_size * separator_length;
    };
    int length = wanted.value_or(usual_easy_length);
    while (!wanted && with_separators(length) < policy.min_length) {
        ++length;
    }
    while (!wanted && length > 1 && with_separators(length) > policy.max_length) {
        --length;
    }
    if (const long long whole = with_separators(length);
        whole < policy.min_length || whole > policy.max_length) {
        throw PasswordError(easy_key_refusal(fmt::format(
            "it would have {} in all, and the policy takes {} to {}", counted(whole, "character"),
            with_commas(policy.min_length), with_commas(policy.max_length))));
    }
    return length;
}

} // namespace

std::unique_ptr<Generator> make_easy_key_generator(const Policy& policy,
                                                   const GeneratorOptions& options) {
    const CharacterSet alphabet =
        policy.usable() & ((CharacterSet::lower() | CharacterSet::digit()) -
                           CharacterSet(lookalikes) - CharacterSet("i"));
    if (alphabet.empty()) {
        throw PasswordError(easy_key_refusal("no small letter or digit is left to use"));
    }
    const std::u32string separator = separator_for(policy, options.separator, easy_key_noun);
    for (const Requirement& requirement : policy.required) {
        if (!requirement.characters.overlaps(alphabet | CharacterSet(to_utf8(separator)))) {
            throw PasswordError(easy_key_refusal(fmt::format(
                "{} is required, and it has none", write_classes(requirement.characters))));
        }
    }
    const int length = easy_key_length(policy, options.length, static_cast<int>(separator.size()));
    auto keys = std::make_unique<GroupedGenerator>(alphabet, length, to_utf8(separator));
    const bool nist = policy.kind == Policy::Kind::nist;
    if (policy.required.empty() && !policy.runs.any() && !nist) {
        return keys;
    }
    const auto meets_policy = [policy, nist](std::u32string_view key) {
        return policy.runs.met_by(key) &&
               std::ranges::all_of(policy.required,
                                   [&](const auto& one) { return one.met_by(key); }) &&
               !(nist && rate_strength(key).common);
    };
    return std::make_unique<SiftingGenerator>(
        std::move(keys),
        Sieve{meets_policy, (nist ? 100U : 10U) * static_cast<std::size_t>(length),
              easy_key_refusal("nearly all would miss a requirement or hold a run")});
}

Policy no_policy() {
    return {.allowed = CharacterSet::unicode()};
}

} // namespace parlor
