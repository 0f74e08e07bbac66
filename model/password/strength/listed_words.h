#pragma once

#include "model/password/strength/patterns.h"

#include <optional>
#include <string>

namespace parlor {

/// The guess of someone who tries phrases of EFF's words, and long dictionary words. zxcvbn
/// overrates both. Empty unless such words make up most of `bytes`.
[[nodiscard]] std::optional<PatternGuess> find_listed_words(const std::string& bytes);

} // namespace parlor
