#pragma once

#include "model/password/checklist.h"

#include <string>

namespace parlor::password {

/// "Capital letter", "At least 8 characters"
[[nodiscard]] std::string describe_criterion(const Criterion& criterion, const Policy& policy);

} // namespace parlor::password
