#pragma once

#include "model/password/policy/policy.h"

#include <array>
#include <string>

namespace parlor::password {

/// The boxes that say a policy without the rules language, as typed.
struct PolicyForm {
    struct CharacterClass {
        bool allowed = false;
        std::string required;

        bool operator==(const CharacterClass&) const = default;
    };

    std::string min_length;
    std::string max_length;
    /// Capitals, lowercase letters, numbers and special characters.
    std::array<CharacterClass, 4> classes;
    /// Any character at all, in any script.
    bool allows_everything = false;
    std::string also_allowed;
    std::string max_repeating;
    std::string max_sequential;
    /// Characters of which the password needs one.
    std::string one_of;

    bool operator==(const PolicyForm&) const = default;
};

/// The boxes for what the rules language cannot say, as typed.
struct CompanyForm {
    std::string min_classes;
    std::string banned_words;
    /// A place among the verdicts, from the worst.
    std::size_t lowest_verdict = 0;
};

[[nodiscard]] CompanyForm to_company_form(const CompanyRules& rules);
/// Throws FormError for a box that makes no sense.
[[nodiscard]] CompanyRules to_company_rules(const CompanyForm& form);

/// What the policy requires that the form has no box for.
[[nodiscard]] std::vector<Requirement> required_without_box(const Policy& policy);

[[nodiscard]] PolicyForm to_form(const Policy& policy);

/// The required sets that the form has no box for are kept from `before`.
/// Throws FormError for a box that makes no sense.
[[nodiscard]] Policy to_policy(const PolicyForm& form, const Policy& before);

} // namespace parlor::password
