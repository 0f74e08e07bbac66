#pragma once

#include <string_view>

namespace parlor::audit {

/// Whether a cell is what a spreadsheet saves in place of a password that it took for a formula
/// (#NAME?), a long number (4.8E+15) or a date (12-Mar).
[[nodiscard]] bool is_spreadsheet_value(std::string_view cell);

} // namespace parlor::audit
