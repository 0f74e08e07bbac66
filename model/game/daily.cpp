#include "model/game/daily.h"

#include "model/game/difficulty.h"

#include <fmt/format.h>

#include <random>

namespace parlor {

int daily_number(Date date) {
    // The standard fixes this engine's output, but not that of any distribution. The remainder of
    // 64 bits is biased by less than one part in 10^16.
    std::mt19937_64 engine(
        static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count()));
    const auto count = static_cast<std::uint64_t>(rules_of(Difficulty::classic).numbers.size());
    return static_cast<int>(engine() % count);
}

std::string shareable(const DailyResult& result) {
    std::string text =
        fmt::format("Parlor daily number {}: {}/{}{}\n", date_text(result.date),
                    result.won ? std::to_string(result.attempts) : "X",
                    rules_of(Difficulty::classic).attempts, result.hinted ? " with a hint" : "");
    for (int attempt = 0; attempt < result.attempts; ++attempt) {
        text += "⬜";
    }
    return text;
}

} // namespace parlor
