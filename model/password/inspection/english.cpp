// The English that the checklist returns beside its facts.
#include "model/password/checklist.h"

#include "model/text/sentence.h"
#include "model/text/unicode.h"

#include <fmt/ranges.h>

#include <array>

namespace parlor {
namespace {

/// "a–z 0–9 ! # $"
std::string describe_characters(CharacterSet characters) {
    if (characters == CharacterSet::unicode()) {
        return "any character";
    }
    const std::array<std::pair<CharacterSet, std::string_view>, 5> classes{
        {{CharacterSet::upper(), "A–Z"},
         {CharacterSet::lower(), "a–z"},
         {CharacterSet::digit(), "0–9"},
         {CharacterSet::special() - CharacterSet::space(), "symbols"},
         {CharacterSet::space(), "space"}}};
    std::vector<std::string> parts;
    for (const auto& [members, name] : classes) {
        if (characters.includes(members)) {
            parts.emplace_back(name);
            characters = characters - members;
        }
    }
    for (const char character : characters.characters()) {
        parts.emplace_back(1, character);
    }
    return fmt::to_string(fmt::join(parts, " "));
}

std::string describe_allowed(const Policy& policy) {
    if (policy.allowed == CharacterSet::unicode()) {
        return "None of: " + to_utf8(policy.forbidden);
    }
    // Whichever is shorter to read: the few that are out, or all that are in.
    constexpr std::size_t few = 12;
    const CharacterSet left_out = CharacterSet::visible() - policy.usable();
    if (!left_out.empty() && left_out.characters().size() < few &&
        !left_out.includes(CharacterSet::digit())) {
        return "Only ASCII, and none of: " + describe_characters(left_out);
    }
    return "Only: " + describe_characters(policy.usable());
}

std::string describe_runs(const RunLimits& runs) {
    const char* sentence = !runs.sequential ? "Runs of at most {alike} alike"
                           : !runs.repeating
                               ? "Runs of at most {sequence} in sequence"
                               : "Runs of at most {alike} alike, {sequence} in sequence";
    return fmt::format(fmt::runtime(sentence),
                       fmt::arg("alike", with_commas(runs.repeating.value_or(0))),
                       fmt::arg("sequence", with_commas(runs.sequential.value_or(0))));
}

} // namespace

std::string criterion_label(PasswordRule rule, const Requirement& requirement,
                            const Policy& policy) {
    const int count = requirement.count;
    switch (rule) {
    case PasswordRule::min_length:
        return policy.kind == Policy::Kind::standard
                   ? "Minimum length"
                   : Plural{"At least 1 character",
                            "At least {count} characters"}(policy.min_length);
    case PasswordRule::max_length:
        return Plural{"At most 1 character", "At most {count} characters"}(policy.max_length);
    case PasswordRule::upper:
        return Plural{"Capital letter", "{count} capital letters"}(count);
    case PasswordRule::lower:
        return Plural{"Lowercase letter", "{count} lowercase letters"}(count);
    case PasswordRule::digit:
        return Plural{"Number", "{count} numbers"}(count);
    case PasswordRule::special:
        return Plural{"Special character", "{count} special characters"}(count);
    case PasswordRule::required:
        return Plural{"One of: {set}", "{count} of: {set}"}(
            count, fmt::arg("set", describe_characters(requirement.characters)));
    case PasswordRule::space:
        return "No spaces";
    case PasswordRule::not_allowed:
        return describe_allowed(policy);
    case PasswordRule::run:
        return describe_runs(policy.runs);
    case PasswordRule::common:
        return "Not a common word or pattern";
    case PasswordRule::classes:
        return fmt::format("At least {count} of: capital, lowercase, number, special",
                           "count"_a = policy.company.min_classes);
    case PasswordRule::banned:
        return "No banned word";
    case PasswordRule::verdict:
        return policy.company.lowest_verdict == PasswordVerdict::strong ? "Judged Strong"
               : policy.company.lowest_verdict == PasswordVerdict::fair ? "Judged Fair or better"
                                                                        : "Judged Weak or better";
    case PasswordRule::breached:
        break;
    }
    return "Not in a known breach";
}

} // namespace parlor
