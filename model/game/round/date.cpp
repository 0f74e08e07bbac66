#include "model/game/round/date.h"

#include "model/storage/settings.h"

#include <fmt/format.h>

namespace parlor {

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Date> read_date(std::string_view text) {
    if (text.size() != std::string_view("2026-03-14").size()) {
        return std::nullopt;
    }
    const auto part = [&](std::size_t start, std::size_t length) {
        return read_saved_number(text.substr(start, length)).value_or(0);
    };
    const Date date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    return date.ok() && date_text(date) == text ? std::optional(date) : std::nullopt;
}

} // namespace parlor
