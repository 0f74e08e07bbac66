#pragma once

#include <string_view>

namespace parlor {

inline constexpr std::string_view english_label = "E&nglish";
inline constexpr std::string_view pig_latin_label = "&Pig Latin";
inline constexpr std::string_view readings_label = "&Read as:";

} // namespace parlor
