#pragma once

#include <cstdint>
#include <functional>

namespace parlor::audit {

/// Is called often with how far the work is, and may throw to stop it.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;
inline void ignore_progress(std::uint64_t /*done*/, std::uint64_t /*total*/) {}

/// Reports a part of some work, which runs from `from` to `to` per cent of it.
[[nodiscard]] inline Progress part_of(const Progress& whole, std::uint64_t from, std::uint64_t to) {
    return [&whole, from, to](std::uint64_t done, std::uint64_t total) {
        whole(from * total + (to - from) * done, 100 * total);
    };
}

} // namespace parlor::audit
