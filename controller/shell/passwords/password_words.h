#pragma once

#include "controller/shell/language/text.h"
#include "model/password/strength/verdict.h"

#include <exception>
#include <string>

// What both the checker and the audit say about passwords.
namespace parlor::password_words {

constexpr auto breach_file_help = N_("Choose the file of breached passwords");
constexpr auto breach_file_title = N_("Choose the Breach File");
constexpr auto over_megabytes = N_("it is over the limit of {size} MB");
constexpr auto nested_too_deeply = NN_("its nesting is over the limit of {count} level",
                                       "its nesting is over the limit of {count} levels");

/// Words a PasswordError, or a fault in a breach, policy or site-rules file. Any other error goes
/// to error_words::of.
[[nodiscard]] std::string of_error(const std::exception& error);

/// "Change it"
[[nodiscard]] std::string verdict_title(PasswordVerdict verdict);

} // namespace parlor::password_words
