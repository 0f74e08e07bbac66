#pragma once

#include "model/password/saving/password_settings.h"

#include <filesystem>

// A whole policy as JSON, to hand to others. docs/passwords.md gives the format.
namespace parlor {

[[nodiscard]] std::string write_policy_file(const NamedPolicy& policy);

/// Throws a FileError that calls the text `name`. The policy may be one that cannot be met.
[[nodiscard]] NamedPolicy read_policy_file(std::string_view json, std::string_view name);

/// Whole or not at all. Throws a FileError.
void save_policy_file(const std::filesystem::path& file, const NamedPolicy& policy);

/// A policy with no name takes the file's.
[[nodiscard]] NamedPolicy open_policy_file(const std::filesystem::path& file);

} // namespace parlor
