#pragma once

#include "model/audit/listing/listing.h"
#include "model/password/saving/policy_choice.h"

namespace parlor::audit {

/// How a new password is made.
struct Recipe {
    /// Empty if no rules are known.
    std::optional<PolicyChoice> policy;
    /// The user saved or chose it. Otherwise it is from the list of sites.
    bool is_users_policy = false;
    std::optional<int> length;
    bool letters_and_digits = false;
    bool is_pin = false;

    bool operator==(const Recipe&) const = default;
};

struct NewPassword {
    std::string text;
    Recipe recipe;
    /// It has been copied or shown, so the site may have been given it.
    bool taken = false;
    /// The user has said that their manager has it.
    bool saved = false;

    [[nodiscard]] bool is_unsaved() const { return taken && !saved; }
};

/// By the places of their accounts.
using NewPasswords = std::map<std::size_t, NewPassword>;

/// A PIN for a PIN. Otherwise by a policy that the user saved under the site's name, or else by the
/// site's rules in their own file or in Parlor's list.
[[nodiscard]] Recipe first_recipe_for(const Account& account, const PasswordSettings& settings);
/// What to offer when a site refuses one: shorter, letters and digits only, the same way again, or
/// by a policy.
[[nodiscard]] std::vector<Recipe> recipes_after(const NewPassword& refused,
                                                const PasswordSettings& settings);
/// Throws PasswordError if its policy cannot be met.
[[nodiscard]] NewPassword make_new_password(Recipe recipe);

/// The place of an account in another reading, even if its password has been changed since.
[[nodiscard]] std::optional<std::size_t> find_again(const Account& account, const Findings& others,
                                                    const NewPasswords& taken);

} // namespace parlor::audit
