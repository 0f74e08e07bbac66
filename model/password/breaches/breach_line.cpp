#include "model/password/breaches/breach_line.h"

#include <charconv>

namespace parlor {
namespace {

/// Each byte's upper-case form if it is a hex digit, and otherwise 0. Branching on digits that are
/// as good as random would take most of a look-up's time.
constexpr auto upper_hex_digits = [] {
    std::array<char, 256> table{};
    for (const char digit : std::string_view("0123456789ABCDEF")) {
        table[static_cast<unsigned char>(digit)] = digit;
        table[static_cast<unsigned char>(digit >= 'A' ? digit - 'A' + 'a' : digit)] = digit;
    }
    return table;
}();

} // namespace

std::optional<BreachLine> read_breach_line(std::string_view line) {
    BreachLine read{.digits = line.find(':')};
    if (read.digits == 0 || read.digits > sha1_digits) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < read.digits; ++index) {
        read.hash[index] = upper_hex_digits[static_cast<unsigned char>(line[index])];
        if (read.hash[index] == 0) {
            return std::nullopt;
        }
    }
    const char* last = line.data() + line.size();
    const auto [end, error] = std::from_chars(line.data() + read.digits + 1, last, read.count);
    return error == std::errc() && end == last ? std::optional(read) : std::nullopt;
}

} // namespace parlor
