#include "controller/game/number_line.h"

#include "controller/game/game_words.h"
#include "model/text/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {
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

std::string caption_for(Range possible) {
    if (possible.size() <= 1) {
        return possible.size() == 0 ? "No number is left"
                                    : fmt::format("Only {} is possible", with_commas(possible.low));
    }
    return fmt::format("Still possible: {} ({})", range_words(possible),
                       counted(possible.size(), "number"));
}

} // namespace

NumberLine number_line(Range numbers, const std::vector<Attempt>& attempts) {
    NumberLine line{.shown = numbers, .possible = numbers};
    for (const Attempt& attempt : attempts) {
        line.possible = narrowed(line.possible, attempt);
        const int size = line.possible.size();
        if (size * smallest_share < line.shown.size() ||
            (size < fewest_shown - 1 && line.shown.size() > fewest_shown)) {
            line.shown = zoomed_in(line.possible, numbers);
        }
    }
    line.caption = caption_for(line.possible);
    return line;
}

} // namespace parlor
