#pragma once

#include <string_view>

// The labels of the password window's own controls.
namespace parlor::password_labels {

inline constexpr std::string_view policy = "Policy in &use:";
inline constexpr std::string_view minimum = "&Minimum Password Length:";
inline constexpr std::string_view password = "&Password:";
inline constexpr std::string_view hide = "H&ide";
inline constexpr std::string_view characters = "Cha&racters:";

} // namespace parlor::password_labels
