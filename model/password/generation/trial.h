#pragma once

#include "model/password/generation/random.h"

#include <cstddef>
#include <functional>
#include <optional>

namespace parlor {

/// Measures how often `attempt` succeeds, to within 0.1 bit, with the same answer every time.
/// Empty when success is too rare to measure quickly, which also makes it too rare to wait for.
/// `cost` is the rough work of one attempt, where drawing one character is 1.
[[nodiscard]] std::optional<double> measure_success(const std::function<bool(FairRandom&)>& attempt,
                                                    std::size_t cost);

} // namespace parlor
