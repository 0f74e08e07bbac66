#pragma once

#include "model/password/strength/patterns.h"

#include <optional>
#include <string>

namespace parlor {

/// As find_patterns, but empty unless words make up most of `bytes`.
[[nodiscard]] std::optional<PatternGuess> find_listed_words(const std::string& bytes);

} // namespace parlor
