#pragma once

#include "model/password/breaches/breach_file_error.h"
#include "model/password/breaches/online/range_error.h"
#include "model/password/policy/policy_file_error.h"

// The parts of password_words::of_error. Each gives whole sentences.
namespace parlor::password_words {

[[nodiscard]] std::string describe(const RulesFault& fault);
[[nodiscard]] std::string describe(const LimitFault& fault);
[[nodiscard]] std::string describe(const GenerationFault& fault);
[[nodiscard]] std::string describe(const BreachFileError& error);
[[nodiscard]] std::string describe(const RangeError& error);
[[nodiscard]] std::string describe(const PolicyFileError& error);

/// What is wrong with a policy that a file holds, as a clause for after a colon.
[[nodiscard]] std::string cause_in_file(const PasswordError& error);

} // namespace parlor::password_words
