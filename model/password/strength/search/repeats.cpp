#include "model/password/strength/search/search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace parlor {
namespace {

/// Text that says again, in any case, what stood some way before it.
struct Copy {
    std::size_t distance = 0;
    std::size_t end = 0;
    /// Up to here the case is the same too.
    std::size_t exact_end = 0;

    /// What was compared for an earlier start is not compared again, which keeps the work linear.
    void move_to(const Letters& text, std::size_t start, std::size_t new_distance) {
        const bool same = std::exchange(distance, new_distance) == new_distance;
        end = same ? std::max(end, start) : start;
        exact_end = same ? std::max(exact_end, start) : start;
        while (end < text.size() && text.plain[end] == text.plain[end - distance]) {
            ++end;
        }
        while (exact_end < end && text.capital[exact_end] == text.capital[exact_end - distance]) {
            ++exact_end;
        }
    }
};

/// Each time that it is said again, it may be in small letters, capitals or some mixture.
double recasing_bits(const Letters& text, std::size_t start, std::size_t end,
                     std::size_t distance) {
    double bits = 0;
    for (std::size_t turn = start; turn < end; turn += distance) {
        bits += 1 + text.capital_bits(turn, std::min(turn + distance, end));
    }
    return std::min(bits, 1 + text.capital_bits(start, end));
}

void offer_copy(Search& search, std::size_t start, const Copy& copy) {
    constexpr std::size_t longest_recased = 64;
    const auto offer = [&](std::size_t end) {
        const std::size_t length = end - start;
        if (length < (copy.distance <= 2 ? 2 : 3)) {
            return;
        }
        // All that came just before needs only a count. Anything else needs a length, and a place
        // unless it is the beginning.
        const std::size_t turns = (length + 1) / copy.distance;
        const double bits =
            turns > 0 ? std::log2(turns + 1)
                      : std::log2(length) + (copy.distance == start ? 0 : std::log2(start));
        search.offer(PieceKind::repeat, start, end,
                     bits + (end <= copy.exact_end
                                 ? 0
                                 : recasing_bits(search.text, start, end, copy.distance)));
    };
    offer(copy.exact_end);
    // One key held down is one piece, with its first character.
    const std::u32string& typed = search.text.typed;
    if (copy.distance == 1 && copy.exact_end >= start + 2 &&
        (start == 1 || typed[start - 2] != typed[start - 1])) {
        constexpr double key_bits = 4;
        search.offer(PieceKind::repeat, start - 1, copy.exact_end,
                     key_bits + std::log2(copy.exact_end - start));
    }
    if (copy.end > copy.exact_end) {
        const std::size_t end = std::min(copy.end, start + longest_recased);
        offer(end);
        offer(std::min(end, start + copy.distance));
    }
}

/// The "cba" of "abccba" or "abcdcba".
void offer_mirror(Search& search, std::size_t start, std::size_t pivot) {
    constexpr std::size_t longest = 32;
    const std::u32string& plain = search.text.plain;
    std::size_t length = 0;
    while (length < longest && length + pivot < start && start + length < plain.size() &&
           plain[start + length] == plain[start - pivot - 1 - length]) {
        ++length;
    }
    if (length >= 3) {
        search.candidates.push_back(
            {{PieceKind::repeat, start, length, {}, Disguise::backwards},
             2 + std::log2(length) + search.text.capital_bits(start, start + length)});
    }
}

} // namespace

void find_repeats(Search& search) {
    const std::u32string& plain = search.text.plain;
    // One past where three characters with each hash were first and last seen.
    struct Seen {
        std::size_t first = 0;
        std::size_t last = 0;
    };
    std::vector<Seen> seen(8 * plain.size() + 1);
    std::array<Copy, 4> copies;
    for (std::size_t start = 0; start + 1 < plain.size(); ++start) {
        Seen& here =
            seen[(plain[start] * 16411 + plain[start + 1] * 131 + plain[start + 2]) % seen.size()];
        const std::array<std::size_t, 4> distances{1, 2, start + 1 - here.first,
                                                   start + 1 - here.last};
        for (std::size_t index = 0; index < copies.size(); ++index) {
            // A long copy is followed to its end before another source is looked at.
            constexpr std::size_t long_copy = 32;
            Copy& copy = copies[index];
            const std::size_t distance =
                copy.end > start + long_copy ? copy.distance : distances[index];
            if (distance <= start) {
                copy.move_to(search.text, start, distance);
                offer_copy(search, start, copy);
            }
        }
        here.last = start + 1;
        here.first = here.first == 0 ? here.last : here.first;
        offer_mirror(search, start, 0);
        offer_mirror(search, start, 1);
    }
}

} // namespace parlor
