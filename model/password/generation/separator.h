#pragma once

#include "model/password/generation/password_kind.h"
#include "model/password/policy/policy.h"

namespace parlor {

/// The wanted separator, or else a hyphen, another mark that the policy allows, or none.
/// Throws PasswordError if the wanted one cannot be used.
[[nodiscard]] std::u32string
separator_for(const Policy& policy, const std::optional<std::string>& wanted, PasswordKind making);

} // namespace parlor
