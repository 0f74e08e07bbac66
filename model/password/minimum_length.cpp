#include "model/password/minimum_length.h"

#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {

std::optional<int> read_typed_count(std::string_view text) {
    constexpr long long largest = 999'999'999;
    const std::string trimmed = trim_white_space(text);
    const std::string digits = trimmed.substr(trimmed.starts_with('+') ? 1 : 0);
    const bool grouped = digits.find(',') != std::string::npos;
    long long number = 0;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        const char digit = digits[index];
        if (grouped && (digits.size() - index) % 4 == 0) {
            if (digit != ',' || index == 0) {
                return std::nullopt;
            }
        } else if (digit >= '0' && digit <= '9') {
            number = std::min(number * 10 + digit - '0', largest);
        } else {
            return std::nullopt;
        }
    }
    return digits.empty() ? std::nullopt : std::optional(static_cast<int>(number));
}

} // namespace parlor
