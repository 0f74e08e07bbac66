#pragma once

#include "model/password/strength/verdict.h"

#include <exception>
#include <string>

// What both the checker and the audit say about passwords.
namespace parlor::password_words {

/// Words a PasswordError, or a fault in a breach, policy or site-rules file. Any other error goes
/// to error_words::of.
[[nodiscard]] std::string of_error(const std::exception& error);

/// "Change it"
[[nodiscard]] std::string verdict_title(PasswordVerdict verdict);

} // namespace parlor::password_words
