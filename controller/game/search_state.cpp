#include "controller/game/search_state.h"

#include "controller/game/words.h"

#include <algorithm>

namespace parlor::game {
namespace {

/// Few enough that each has room for its own label, even with six digits.
constexpr int fewest_shown = 7;
constexpr int smallest_share = 6;

Range zoomed_in(Range possible, Range numbers) {
    const int size = std::max(fewest_shown, possible.size() * 3 / 2);
    const int low = std::clamp(possible.low - (size - possible.size()) / 2, numbers.low,
                               numbers.high - size + 1);
    return {low, low + size - 1};
}

} // namespace

SearchState search_state(Range numbers, const std::vector<Attempt>& attempts) {
    SearchState search{.line = {.shown = numbers, .possible = numbers}};
    auto& [shown, possible, caption] = search.line;
    for (const Attempt& attempt : attempts) {
        search.history.push_back(words::of(attempt));
        possible = narrowed(possible, attempt);
        // The view holds still, and zooms in only when what is possible has become hard to see.
        if (possible.size() * smallest_share < shown.size() ||
            (possible.size() < fewest_shown - 1 && shown.size() > fewest_shown)) {
            shown = zoomed_in(possible, numbers);
        }
    }
    caption = possible.size() == 0
                  ? words::none_possible
                  : words::possible(possible.size(), "low"_a = with_commas(possible.low),
                                    "high"_a = with_commas(possible.high));
    return search;
}

} // namespace parlor::game
