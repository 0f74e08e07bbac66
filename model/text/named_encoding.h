#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// Turns bytes into UTF-8 when their encoding is known by name. Empty if there is no such encoding,
/// or they break it.
[[nodiscard]] std::optional<std::string> convert_from(const std::string& encoding,
                                                      std::string_view bytes);

} // namespace parlor
