#pragma once

#include "model/password/policy/policy.h"

#include <optional>
#include <string_view>

namespace parlor {

/// The Standard policy's four classes need this much room.
inline constexpr int least_standard_minimum = 4;
inline constexpr int usual_standard_minimum = 12;

[[nodiscard]] constexpr bool is_standard_minimum(int length) {
    return length >= least_standard_minimum && length <= longest_password;
}

/// A whole number of 0 or more as a person types it: "12", " +012 ", "1,024". One of more than nine
/// digits comes back as 999,999,999.
[[nodiscard]] std::optional<int> read_typed_count(std::string_view text);

} // namespace parlor
