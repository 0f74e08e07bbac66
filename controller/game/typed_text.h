#pragma once

#include <string>

namespace parlor::game {

[[nodiscard]] std::string digits_in(std::string typed);
/// Takes the separators out of a number that is typed as Parlor shows it, and leaves any other text
/// alone. The model knows no locale, and could read the German "1.000" as one.
[[nodiscard]] std::string without_grouping(const std::string& typed);

} // namespace parlor::game
