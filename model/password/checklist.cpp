#include "model/password/checklist.h"

#include "model/password/strength/folding.h"
#include "model/text/unicode.h"
#include "model/text/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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

Criterion criterion_for(const Requirement& requirement) {
    const auto named = [&](PasswordRule rule, const char* one, const char* noun) {
        return Criterion{rule, requirement.count == 1 ? one : counted(requirement.count, noun),
                         true, requirement};
    };
    const CharacterSet characters = requirement.characters;
    if (characters == CharacterSet::upper()) {
        return named(PasswordRule::upper, "Capital letter", "capital letter");
    }
    if (characters == CharacterSet::lower()) {
        return named(PasswordRule::lower, "Lowercase letter", "lowercase letter");
    }
    if (characters == CharacterSet::digit()) {
        return named(PasswordRule::digit, "Number", "number");
    }
    if ((characters | CharacterSet::space()) == CharacterSet::special()) {
        return named(PasswordRule::special, "Special character", "special character");
    }
    const std::string how_many = requirement.count == 1 ? "One" : with_commas(requirement.count);
    return {PasswordRule::required,
            fmt::format("{} of: {}", how_many, describe_characters(characters)), true, requirement};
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
    std::vector<std::string> parts;
    if (runs.repeating) {
        parts.push_back(fmt::format("{} alike", with_commas(*runs.repeating)));
    }
    if (runs.sequential) {
        parts.push_back(fmt::format("{} in sequence", with_commas(*runs.sequential)));
    }
    return fmt::format("Runs of at most {}", fmt::join(parts, ", "));
}

bool meets_criterion(const Criterion& criterion, const Policy& policy, std::u32string_view password,
                     const CheckResult& found) {
    // Where spaces are out, white space fails its own line and not also the one for characters.
    const bool own_line_for_space = !policy.allows(U' ');
    const auto none_refused = [&](bool on_space_line) {
        return std::ranges::all_of(password, [&](char32_t character) {
            return policy.allows(character) ||
                   on_space_line != (own_line_for_space && is_white_space(character));
        });
    };
    switch (criterion.rule) {
    case PasswordRule::min_length:
        return found.length >= policy.min_length;
    case PasswordRule::max_length:
        return found.length <= policy.max_length;
    case PasswordRule::space:
        return none_refused(true);
    case PasswordRule::not_allowed:
        return none_refused(false);
    case PasswordRule::run:
        return policy.runs.met_by(password);
    case PasswordRule::common:
        return !found.strength.common;
    case PasswordRule::breached:
        return found.times_breached == 0U;
    default:
        return criterion.requirement.met_by(password);
    }
}

std::vector<Criterion> criteria_of(const Policy& policy) {
    const bool standard = policy.kind == Policy::Kind::standard;
    const bool nist = policy.kind == Policy::Kind::nist;
    std::vector<Criterion> criteria{
        {PasswordRule::min_length,
         standard ? "Minimum length" : "At least " + counted(policy.min_length, "character")},
        {PasswordRule::max_length, "At most " + counted(policy.max_length, "character"),
         policy.max_length < longest_password},
        {PasswordRule::breached, "Not in a known breach", nist}};
    for (const Requirement& requirement : policy.required) {
        criteria.push_back(criterion_for(requirement));
    }
    if (!policy.allows(U' ')) {
        criteria.push_back({PasswordRule::space, "No spaces", !standard});
    }
    if (!standard && (policy.allowed != CharacterSet::unicode() || !policy.forbidden.empty())) {
        criteria.push_back({PasswordRule::not_allowed, describe_allowed(policy)});
    }
    if (policy.runs.any()) {
        criteria.push_back({PasswordRule::run, describe_runs(policy.runs)});
    }
    if (nist) {
        criteria.push_back({PasswordRule::common, "Not a common word or pattern"});
    }
    std::ranges::stable_sort(criteria, {}, &Criterion::rule);
    return criteria;
}

} // namespace

std::string_view rule_name(PasswordRule rule) {
    constexpr std::array names{"min-length",  "max-length", "upper",    "lower",
                               "digit",       "special",    "required", "space",
                               "not-allowed", "run",        "common",   "breached"};
    return names.at(static_cast<std::size_t>(rule));
}

Checklist::Checklist(Policy policy) : policy_(std::move(policy)), criteria_(criteria_of(policy_)) {}

CheckResult Checklist::check(std::u32string_view password,
                             std::optional<std::uint64_t> times_breached) const {
    CheckResult result{password_length(policy_, password), rate_strength(password), times_breached};
    for (const Criterion& criterion : criteria_) {
        if (criterion.rule == PasswordRule::breached && !times_breached) {
            result.marks.push_back(Mark::not_checked);
        } else {
            const bool met = meets_criterion(criterion, policy_, password, result);
            result.marks.push_back(met ? Mark::met : Mark::failed);
        }
    }
    return result;
}

std::vector<PasswordRule> Checklist::failures(const CheckResult& result) const {
    std::vector<PasswordRule> rules;
    for (std::size_t index = 0; index < criteria_.size(); ++index) {
        const PasswordRule rule = criteria_[index].rule;
        if (result.marks[index] == Mark::failed && (rules.empty() || rules.back() != rule)) {
            rules.push_back(rule);
        }
    }
    return rules;
}

long long password_length(const Policy& policy, std::u32string_view password) {
    // Composing cannot bring more than this within the limit.
    const bool compose =
        policy.kind == Policy::Kind::nist && std::ssize(password) <= 4 * longest_password;
    return compose ? std::ssize(composed(password)) : std::ssize(password);
}

} // namespace parlor
