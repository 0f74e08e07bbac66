#pragma once

#include "model/password/policy/policy.h"

#include <cstddef>
#include <string>
#include <string_view>

// Apple's Password Rules: "minlength: 8; required: upper; required: digit, [!#$]; allowed: lower;"
namespace parlor {

inline constexpr std::size_t longest_rules = 20'000;
inline constexpr std::size_t most_required_sets = 100;

/// Throws PasswordError with the position of a mistake, counting characters from 1.
/// The policy may still be impossible to meet.
[[nodiscard]] Policy read_rules(std::string_view text);

/// The first "a-z" in brackets, which looks like a range but means only "a" and "z".
/// Throws as read_rules does.
[[nodiscard]] std::optional<std::u32string> find_seeming_range(std::string_view text);

/// Rules that read back as `policy`, but for its forbidden characters and its company rules, which
/// the language lacks.
[[nodiscard]] std::string write_rules(const Policy& policy);

/// "upper, digit, [!#$]"
[[nodiscard]] std::string write_classes(CharacterSet characters);

} // namespace parlor
