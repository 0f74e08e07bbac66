#include "model/password/checklist.h"

#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {
namespace {

PasswordRule rule_for(CharacterSet required) {
    if (required == CharacterSet::upper()) {
        return PasswordRule::upper;
    }
    if (required == CharacterSet::lower()) {
        return PasswordRule::lower;
    }
    if (required == CharacterSet::digit()) {
        return PasswordRule::digit;
    }
    return (required | CharacterSet::space()) == CharacterSet::special() ? PasswordRule::special
                                                                         : PasswordRule::required;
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
    case PasswordRule::classes:
        return count_classes(password) >= policy.company.min_classes;
    case PasswordRule::verdict:
        return judge(found.strength, found.times_breached).verdict >= policy.company.lowest_verdict;
    default:
        return criterion.requirement.met_by(password);
    }
}

std::vector<Criterion> criteria_of(const Policy& policy) {
    const bool standard = policy.kind == Policy::Kind::standard;
    const bool nist = policy.kind == Policy::Kind::nist;
    std::vector<Criterion> criteria;
    const auto add = [&](PasswordRule rule, bool listed, Requirement requirement = {}) {
        criteria.push_back({rule, listed, requirement});
    };
    add(PasswordRule::min_length, true);
    add(PasswordRule::max_length, policy.max_length < longest_password);
    add(PasswordRule::breached, nist);
    for (const Requirement& requirement : policy.required) {
        add(rule_for(requirement.characters), true, requirement);
    }
    if (!policy.allows(U' ')) {
        add(PasswordRule::space, !standard);
    }
    if (!standard && (policy.allowed != CharacterSet::unicode() || !policy.forbidden.empty())) {
        add(PasswordRule::not_allowed, true);
    }
    if (policy.runs.any()) {
        add(PasswordRule::run, true);
    }
    if (nist) {
        add(PasswordRule::common, true);
    }
    if (policy.company.min_classes > 0) {
        add(PasswordRule::classes, true);
    }
    if (!policy.company.banned_words.empty()) {
        add(PasswordRule::banned, true);
    }
    if (policy.company.lowest_verdict > PasswordVerdict::change) {
        add(PasswordRule::verdict, true);
    }
    std::ranges::stable_sort(criteria, {}, &Criterion::rule);
    return criteria;
}

} // namespace

std::string_view rule_name(PasswordRule rule) {
    switch (rule) {
    case PasswordRule::min_length:
        return "min-length";
    case PasswordRule::max_length:
        return "max-length";
    case PasswordRule::upper:
        return "upper";
    case PasswordRule::lower:
        return "lower";
    case PasswordRule::digit:
        return "digit";
    case PasswordRule::special:
        return "special";
    case PasswordRule::required:
        return "required";
    case PasswordRule::space:
        return "space";
    case PasswordRule::not_allowed:
        return "not-allowed";
    case PasswordRule::run:
        return "run";
    case PasswordRule::common:
        return "common";
    case PasswordRule::breached:
        return "breached";
    case PasswordRule::classes:
        return "classes";
    case PasswordRule::banned:
        return "banned";
    case PasswordRule::verdict:
        return "verdict";
    }
    return {};
}

Checklist::Checklist(Policy policy)
    : policy_(std::move(policy)), criteria_(criteria_of(policy_)),
      banned_(policy_.company.banned_words), known_(policy_.company.banned_words) {}

CheckResult Checklist::check(std::u32string_view password,
                             std::optional<std::uint64_t> times_breached) const {
    return check(password, times_breached,
                 policy_.company.banned_words.empty() ? rate_strength(password)
                                                      : known_.rate(password));
}

CheckResult Checklist::check(std::u32string_view password,
                             std::optional<std::uint64_t> times_breached, Strength strength) const {
    CheckResult result{password_length(policy_, password), std::move(strength), times_breached};
    for (const Criterion& criterion : criteria_) {
        if (criterion.rule == PasswordRule::breached && !times_breached) {
            result.marks.push_back(Mark::not_checked);
        } else {
            const bool met = criterion.rule == PasswordRule::banned
                                 ? !banned_.found_in(password)
                                 : meets_criterion(criterion, policy_, password, result);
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

} // namespace parlor
