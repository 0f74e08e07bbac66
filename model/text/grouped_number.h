#pragma once

#include <optional>
#include <string_view>

namespace parlor {

/// Digits, either plain or in groups of three with the same one of `marks` between each. A number
/// above `largest` comes back as that.
[[nodiscard]] std::optional<int> read_grouped_number(std::string_view text, std::string_view marks,
                                                     int largest);

} // namespace parlor
