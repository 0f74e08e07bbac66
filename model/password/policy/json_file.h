#pragma once

#include "model/password/policy/policy_file_error.h"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// For the files that hold policies. An error quotes nothing of the file, which may be a list of
// passwords that was named by mistake.
namespace parlor {

[[nodiscard]] std::string read_json_text(PolicyFileType type, const std::filesystem::path& file);

[[nodiscard]] nlohmann::json parse_json_text(PolicyFileType type, std::string_view name,
                                             std::string_view json);

} // namespace parlor
