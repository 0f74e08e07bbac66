#pragma once

#include <string_view>

namespace parlor {

inline constexpr std::string_view guess_label = "&Your guess:";
inline constexpr std::string_view history_label = "Guesses so f&ar";

} // namespace parlor
