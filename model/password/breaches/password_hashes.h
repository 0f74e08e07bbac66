#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// 40 hex digits in upper case.
[[nodiscard]] std::string sha1_hex(std::string_view bytes);

/// The hash of the password as typed, and then that of its composed accents, if those differ.
[[nodiscard]] std::vector<std::string> hashes_of(std::string_view password);

} // namespace parlor
