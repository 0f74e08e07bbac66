#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::password {

/// A line for each character, from "Position 0 is P with ASCII Value 80".
[[nodiscard]] std::vector<std::string> list_characters(std::u32string_view password);

/// As many lines, which give away nothing but the length.
[[nodiscard]] std::vector<std::string> list_hidden_characters(std::size_t length);

} // namespace parlor::password
