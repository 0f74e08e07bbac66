#pragma once

#include <cstddef>
#include <string_view>

namespace parlor {

/// In characters.
struct SizeLimit {
    std::size_t text = 0;
    std::size_t line = 0;

    /// Looks no further into `utf8` than it must.
    [[nodiscard]] bool allows(std::string_view utf8) const;
};

} // namespace parlor
