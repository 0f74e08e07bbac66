#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor {

inline constexpr std::size_t sha1_digits = 40;

/// Hex digits in upper case, and NULs after the last, so that hashes sort as their text does.
using HashDigits = std::array<char, sha1_digits>;

/// "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8:52256179"
struct BreachLine {
    HashDigits hash{};
    std::size_t digits = 0;
    std::uint64_t count = 0;
};

/// `line` has no line end. Empty unless it is up to 40 hex digits, a colon and a count.
[[nodiscard]] std::optional<BreachLine> read_breach_line(std::string_view line);

} // namespace parlor
