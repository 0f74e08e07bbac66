#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// For the files that hold policies. Each fault is a FileError about `action`, and quotes nothing of
// the file, which may be a list of passwords that was named by mistake.
namespace parlor {

[[nodiscard]] std::string read_json_text(std::string_view action,
                                         const std::filesystem::path& file);

[[nodiscard]] nlohmann::json parse_json_text(std::string_view action, std::string_view name,
                                             std::string_view json);

} // namespace parlor
