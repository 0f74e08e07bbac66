#include "controller/game/search_state.h"

#include "controller/game/words.h"

#include <algorithm>
#include <numeric>

namespace parlor::game {
namespace {

using Standing = NumberStretch::Standing;

/// Few enough that each has room for its own label, even with six digits.
constexpr int fewest_shown = 7;
constexpr int smallest_share = 6;

Range zoomed_in(Range possible, Range numbers) {
    const int size = std::min(numbers.size(), std::max(fewest_shown, possible.size() * 3 / 2));
    const int low = std::clamp(possible.low - (size - possible.size()) / 2, numbers.low,
                               numbers.high - size + 1);
    return {low, low + size - 1};
}

Range extent_of_possible(Range numbers, std::span<const Attempt> attempts, bool may_lie) {
    std::vector<NumberStretch> open = stretches_of(numbers, attempts, may_lie);
    std::erase_if(open,
                  [](const auto& stretch) { return stretch.standing == Standing::ruled_out; });
    return open.empty() ? std::accumulate(attempts.begin(), attempts.end(), numbers, narrowed)
                        : Range{open.front().numbers.low, open.back().numbers.high};
}

int count_of(const std::vector<LinePiece>& pieces, Standing standing) {
    int count = 0;
    for (const LinePiece& piece : pieces) {
        count += piece.stretch.standing == standing ? piece.stretch.numbers.size() : 0;
    }
    return count;
}

/// Gives each number room by how likely it is, so that the middle of the line is a good guess. One
/// that fits every answer may still meet the lie on any later turn. What is ruled out all but
/// vanishes.
void weigh_by_likelihood(std::vector<LinePiece>& pieces, int turns_for_a_lie) {
    constexpr int unit = 100;
    constexpr int gaps_in_a_line = 60;
    int open = 0;
    for (auto& [stretch, width] : pieces) {
        width *=
            unit * (stretch.standing == Standing::possible ? std::max(turns_for_a_lie - 1, 1) : 1);
        open += stretch.standing == Standing::ruled_out ? 0 : width;
    }
    for (auto& [stretch, width] : pieces) {
        if (stretch.standing == Standing::ruled_out) {
            width = std::min(width, 1 + open / gaps_in_a_line);
        }
    }
}

std::string listed(const std::vector<LinePiece>& pieces, Standing standing) {
    std::string list;
    for (const auto& [stretch, width] : pieces) {
        if (stretch.standing == standing) {
            list = in_turn({list, words::of(stretch.numbers)}, words::list_separator());
        }
    }
    return list;
}

std::string caption_of(const NumberLine& line) {
    const int after_a_lie = count_of(line.pieces, Standing::possible_after_a_lie);
    if (after_a_lie == 0) {
        const auto [low, high] = line.possible;
        if (low >= high) {
            return low == high ? words::one_possible("number"_a = grouped(low))
                               : words::none_possible();
        }
        return words::possible(line.possible.size(), "low"_a = grouped(low),
                               "high"_a = grouped(high));
    }
    const std::string truthful = listed(line.pieces, Standing::possible);
    const std::string others = listed(line.pieces, Standing::possible_after_a_lie);
    if (!truthful.empty()) {
        return words::lie::possible_either_way("truthful"_a = truthful, "others"_a = others);
    }
    return after_a_lie == 1 ? words::lie::one_possible_after("number"_a = others)
                            : words::lie::possible_after(after_a_lie, "numbers"_a = others);
}

} // namespace

SearchState search_state(Range numbers, const std::vector<Attempt>& attempts,
                         std::optional<int> turns_for_a_lie) {
    const bool may_lie = turns_for_a_lie.has_value();
    SearchState search{.line = {.shown = numbers, .possible = numbers}};
    NumberLine& line = search.line;
    for (const Attempt& attempt : attempts) {
        search.history.push_back(words::of(attempt));
        line.possible =
            extent_of_possible(numbers, std::span(attempts).first(search.history.size()), may_lie);
        // The view holds still, and zooms in only when what is possible has become hard to see.
        if (line.possible.size() * smallest_share < line.shown.size() ||
            (line.possible.size() < fewest_shown - 1 && line.shown.size() > fewest_shown)) {
            line.shown = zoomed_in(line.possible, numbers);
        }
    }
    for (const NumberStretch& stretch : stretches_of(line.shown, attempts, may_lie)) {
        line.pieces.push_back({stretch, stretch.numbers.size()});
    }
    if (turns_for_a_lie) {
        weigh_by_likelihood(line.pieces, *turns_for_a_lie);
    }
    std::ranges::copy_if(attempts, std::back_inserter(line.marks), [&](const Attempt& attempt) {
        return attempt.guess.kind == Guess::Kind::whole &&
               line.shown.contains(attempt.guess.number);
    });
    line.caption = caption_of(line);
    return search;
}

} // namespace parlor::game
