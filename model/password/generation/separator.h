#pragma once

#include "model/password/policy/policy.h"

namespace parlor {

/// The wanted separator, or else a hyphen, another mark that the policy allows, or none.
/// Throws a PasswordError that says that no `noun` can be generated.
[[nodiscard]] std::u32string separator_for(const Policy& policy,
                                           const std::optional<std::string>& wanted,
                                           std::string_view noun);

} // namespace parlor
