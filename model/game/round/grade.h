#pragma once

namespace parlor {

/// How good a guess was before its answer came, so luck has no part in it.
enum class GuessGrade {
    /// It was sure to rule out as much as the hint.
    best,
    good,
    poor,
    /// It was sure to rule out nothing.
    wasted,
};

} // namespace parlor
