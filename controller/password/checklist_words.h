#pragma once

#include "model/password/checklist.h"

#include <string>

namespace parlor::password {

/// "Capital letter", "At least 8 characters"
[[nodiscard]] std::string describe_criterion(const Criterion& criterion, const Policy& policy);
/// What to do about a password that breaks the rule: "Add a number".
[[nodiscard]] std::string describe_remedy(PasswordRule rule);

} // namespace parlor::password
