#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace parlor::audit {

/// What makes Excel read a CSV file as UTF-8.
inline constexpr auto byte_order_mark = "\xEF\xBB\xBF";

/// A line of CSV. A cell that a spreadsheet would run as a formula gets a ' in front.
[[nodiscard]] std::string spreadsheet_line(const std::vector<std::string>& cells);

/// Throws a FileError if a report would take the place of the export or the breach file.
void refuse_to_replace_input(const std::filesystem::path& read,
                             const std::filesystem::path& report);

} // namespace parlor::audit
