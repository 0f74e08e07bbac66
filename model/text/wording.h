#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// "12,345", whatever the locale.
[[nodiscard]] std::string with_commas(long long number);

/// "1 attempt", "2,000 attempts": for nouns whose plural adds an s.
[[nodiscard]] std::string counted(long long count, std::string_view noun);

} // namespace parlor
