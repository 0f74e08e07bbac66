#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// The most that are heaped on one letter. Invisible joiners and the like count too.
[[nodiscard]] std::size_t most_accents_in_a_row(std::string_view utf8);

/// Unicode's Normalization Form D. utf8proc's own is quadratic in the accents on one letter.
[[nodiscard]] std::u32string with_accents_apart(std::u32string_view text);

} // namespace parlor
