#include "model/password/generation/easy_key.h"

#include "model/password/generation/grouped_generator.h"
#include "model/password/generation/separator.h"
#include "model/password/generation/sifting_generator.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/password/strength/strength.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {
namespace {

/// The wanted length, or else the one nearest to the usual that fits the policy.
int easy_key_length(const Policy& policy, std::optional<int> wanted, int usual,
                    int separator_length) {
    const auto with_separators = [&](long long length) {
        return length + (length - 1) / GroupedGenerator::group_size * separator_length;
    };
    int length = wanted.value_or(usual);
    while (!wanted && with_separators(length) < policy.min_length) {
        ++length;
    }
    while (!wanted && length > 1 && with_separators(length) > policy.max_length) {
        --length;
    }
    if (const long long whole = with_separators(length);
        whole < policy.min_length || whole > policy.max_length) {
        throw PasswordError(GenerationFault{.kind = GenerationFault::Kind::key_length,
                                            .making = PasswordKind::easy,
                                            .count = whole,
                                            .least = policy.min_length,
                                            .most = policy.max_length});
    }
    return length;
}

} // namespace

CharacterSet easy_key_alphabet(const Policy& policy) {
    return policy.usable() & ((CharacterSet::lower() | CharacterSet::digit()) -
                              CharacterSet(lookalikes) - CharacterSet("i"));
}

std::unique_ptr<Generator>
make_easy_key_generator(const Policy& policy, const GeneratorOptions& options, int usual_length) {
    using enum GenerationFault::Kind;
    const CharacterSet alphabet = easy_key_alphabet(policy);
    if (alphabet.empty()) {
        throw PasswordError(GenerationFault{no_key_characters, PasswordKind::easy});
    }
    const std::u32string separator = separator_for(policy, options.separator, PasswordKind::easy);
    for (const Requirement& requirement : policy.required) {
        if (!requirement.characters.overlaps(alphabet | CharacterSet(to_utf8(separator)))) {
            throw PasswordError(GenerationFault{.kind = key_lacks_required,
                                                .making = PasswordKind::easy,
                                                .text = write_classes(requirement.characters)});
        }
    }
    const int length =
        easy_key_length(policy, options.length, usual_length, static_cast<int>(separator.size()));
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
        std::move(keys), Sieve{meets_policy,
                               (nist ? 100U : 10U) * static_cast<std::size_t>(length),
                               {rarely_valid_key, PasswordKind::easy}});
}

Policy no_policy() {
    return {.allowed = CharacterSet::unicode()};
}

} // namespace parlor
