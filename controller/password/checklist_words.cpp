#include "controller/password/checklist_words.h"

#include "controller/shell/language/text.h"
#include "model/text/unicode.h"

#include <fmt/ranges.h>

#include <array>

namespace parlor::password {
namespace {

/// "a–z 0–9 ! # $"
std::string describe_characters(CharacterSet characters) {
    if (characters == CharacterSet::unicode()) {
        return tr("any character");
    }
    const std::array<std::pair<CharacterSet, std::string>, 5> classes{
        {{CharacterSet::upper(), "A–Z"},
         {CharacterSet::lower(), "a–z"},
         {CharacterSet::digit(), "0–9"},
         {CharacterSet::special() - CharacterSet::space(), tr("symbols")},
         {CharacterSet::space(), NC_("character", "space")}}};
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
        return N_("None of: {set}")("set"_a = to_utf8(policy.forbidden));
    }
    // Whichever is shorter to read: the few that are out, or all that are in.
    constexpr std::size_t few = 12;
    const CharacterSet left_out = CharacterSet::visible() - policy.usable();
    if (!left_out.empty() && left_out.characters().size() < few &&
        !left_out.includes(CharacterSet::digit())) {
        return N_("Only ASCII, and none of: {set}")("set"_a = describe_characters(left_out));
    }
    return N_("Only: {set}")("set"_a = describe_characters(policy.usable()));
}

std::string describe_runs(const RunLimits& runs) {
    const Text sentence = !runs.sequential ? N_("Runs of at most {alike} alike")
                          : !runs.repeating
                              ? N_("Runs of at most {sequence} in sequence")
                              : N_("Runs of at most {alike} alike, {sequence} in sequence");
    return sentence("alike"_a = grouped(runs.repeating.value_or(0)),
                    "sequence"_a = grouped(runs.sequential.value_or(0)));
}

} // namespace

std::string describe_criterion(const Criterion& criterion, const Policy& policy) {
    const int count = criterion.requirement.count;
    switch (criterion.rule) {
    case PasswordRule::min_length:
        return policy.kind == Policy::Kind::standard
                   ? tr("Minimum length")
                   : NN_("At least {count} character",
                         "At least {count} characters")(policy.min_length);
    case PasswordRule::max_length:
        return NN_("At most {count} character", "At most {count} characters")(policy.max_length);
    case PasswordRule::upper:
        return count == 1 ? tr("Capital letter")
                          : NN_("{count} capital letter", "{count} capital letters")(count);
    case PasswordRule::lower:
        return count == 1 ? tr("Lowercase letter")
                          : NN_("{count} lowercase letter", "{count} lowercase letters")(count);
    case PasswordRule::digit:
        return count == 1 ? tr("Number") : NN_("{count} number", "{count} numbers")(count);
    case PasswordRule::special:
        return count == 1 ? tr("Special character")
                          : NN_("{count} special character", "{count} special characters")(count);
    case PasswordRule::required: {
        const std::string set = describe_characters(criterion.requirement.characters);
        return count == 1 ? N_("One of: {set}")("set"_a = set)
                          : N_("{number} of: {set}")("number"_a = grouped(count), "set"_a = set);
    }
    case PasswordRule::space:
        return tr("No spaces");
    case PasswordRule::not_allowed:
        return describe_allowed(policy);
    case PasswordRule::run:
        return describe_runs(policy.runs);
    case PasswordRule::common:
        return tr("Not a common word or pattern");
    case PasswordRule::classes:
        return N_("At least {number} of: capital, lowercase, number, special")(
            "number"_a = policy.company.min_classes);
    case PasswordRule::banned:
        return tr("No banned word");
    case PasswordRule::verdict:
        return policy.company.lowest_verdict == PasswordVerdict::strong ? tr("Judged Strong")
               : policy.company.lowest_verdict == PasswordVerdict::fair
                   ? tr("Judged Fair or better")
                   : tr("Judged Weak or better");
    case PasswordRule::breached:
        break;
    }
    return tr("Not in a known breach");
}

std::string describe_remedy(PasswordRule rule) {
    switch (rule) {
    case PasswordRule::min_length:
        return tr("Make it longer");
    case PasswordRule::max_length:
        return tr("Make it shorter");
    case PasswordRule::upper:
        return tr("Add a capital letter");
    case PasswordRule::lower:
        return tr("Add a lowercase letter");
    case PasswordRule::digit:
        return tr("Add a number");
    case PasswordRule::special:
        return tr("Add a special character");
    case PasswordRule::required:
        return tr("Add a required character");
    case PasswordRule::space:
        return tr("Remove the spaces");
    case PasswordRule::not_allowed:
        return tr("Remove what is not allowed");
    case PasswordRule::run:
        return tr("Break up the run");
    case PasswordRule::classes:
        return tr("Mix more kinds of character");
    case PasswordRule::banned:
        return tr("Remove the banned word");
    case PasswordRule::common:
    case PasswordRule::breached:
    case PasswordRule::verdict:
        break;
    }
    return tr("Make it harder to guess");
}

} // namespace parlor::password
