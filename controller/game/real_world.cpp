#include "controller/game/real_world.h"

#include <ctime>
#include <random>

namespace parlor::game {

World real_world() {
    return {.draw =
                [](Range range) {
                    std::random_device chance;
                    return std::uniform_int_distribution(range.low, range.high)(chance);
                },
            .today =
                [] {
                    const std::time_t now = std::time(nullptr);
                    const std::tm local = *std::localtime(&now);
                    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) /
                           local.tm_mday;
                }};
}

} // namespace parlor::game
