#pragma once

#include <string_view>

namespace parlor {

/// log2 of how much likelier these small ASCII letters are as words, of any language, than as
/// random letters. Random letters reach n at most once in 2^n times.
[[nodiscard]] double likeness_to_words(std::string_view letters);

} // namespace parlor
