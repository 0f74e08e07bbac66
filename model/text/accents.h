#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Unicode's Normalization Form D. utf8proc's own is quadratic in the accents on one letter.
[[nodiscard]] std::u32string with_accents_apart(std::u32string_view text);

} // namespace parlor
