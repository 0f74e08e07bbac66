#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

using Date = std::chrono::year_month_day;

/// "2026-03-14"
[[nodiscard]] std::string date_text(Date date);
[[nodiscard]] std::optional<Date> read_date(std::string_view text);

} // namespace parlor
