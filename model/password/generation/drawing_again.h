#pragma once

#include "model/password/generation/generator.h"

namespace parlor {

/// Has `source` meet the rules that no generator counts. Throws PasswordError, naming the rule, if
/// too few of its passwords do.
[[nodiscard]] std::unique_ptr<Generator>
drawing_again(std::unique_ptr<Generator> source, const CompanyRules& rules, bool letter_first);

} // namespace parlor
