#include "model/password/strength/runs.h"
#include "model/password/strength/search/search.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace parlor {
namespace {

/// Any longer count is a few of these, which keeps the work linear.
constexpr std::size_t longest_count = 64;

/// How far the second character is along its alphabet from the first. Digits and Latin letters go
/// round, and Russian is counted with or without "ё".
int distance_between(char32_t first, char32_t second) {
    const int distance = static_cast<int>(second) - static_cast<int>(first);
    for (const auto& [low, high] : {std::pair(U'0', U'9'), std::pair(U'a', U'z')}) {
        const bool inside = first >= low && first <= high;
        if (inside != (second >= low && second <= high)) {
            return 0;
        }
        if (const auto ring = static_cast<int>(high - low + 1); inside) {
            return (distance + ring + ring / 2) % ring - ring / 2;
        }
    }
    if (first == U'ё' || second == U'ё') {
        const char32_t other = first == U'ё' ? second : first;
        const int from_yo = other == U'ж' ? 1 : other == U'е' ? -1 : 0;
        return first == U'ё' ? from_yo : -from_yo;
    }
    return distance;
}

/// "abcd", "97531"
void find_alphabet_runs(Search& search, std::size_t start) {
    const Letters& text = search.text;
    const int step = distance_between(text.plain[start], text.plain[start + 1]);
    if (step == 0 || std::abs(step) > 3) {
        return;
    }
    const bool obvious =
        std::u32string_view(U"01aа").find(text.plain[start]) != std::u32string_view::npos;
    const double start_bits = obvious ? 2 : text.is(LetterClass::digit, start) ? 3.5 : 5;
    const double step_bits = (step < 0 ? 1 : 0) + 2 * (std::abs(step) - 1);
    for (std::size_t last = start + 2;
         last < std::min(text.size(), start + longest_count) &&
         distance_between(text.plain[last - 1], text.plain[last]) == step;
         ++last) {
        search.offer(PieceKind::sequence, start, last + 1,
                     start_bits + step_bits + std::log2(last - start) +
                         text.capital_bits(start, last + 1));
    }
}

/// "891011", "10-20-30", "010203": the first two numbers have these many digits.
void find_number_run(Search& search, std::size_t start, std::size_t first_digits,
                     std::size_t second_digits) {
    const Letters& text = search.text;
    const std::size_t gap = text.is(LetterClass::symbol, start + first_digits) ? 1 : 0;
    const int first = text.number_at(start, first_digits);
    int number = text.number_at(start + first_digits + gap, second_digits);
    const int step = number - first;
    if (first < 0 || number < 0 || step == 0) {
        return;
    }
    const bool round_step = step == first || std::abs(step) == 10 || std::abs(step) == 100;
    const double bits = 3 + std::log2(first + 2) +
                        (round_step ? 2 : 2 * std::log2(std::abs(step))) +
                        2 * static_cast<double>(gap);
    const bool padded = text.plain[start] == U'0';
    std::size_t end = start + first_digits + gap + second_digits;
    for (int count = 3; end < start + longest_count && (number += step) >= 0; ++count) {
        const std::size_t digits =
            std::max(std::to_string(number).size(), padded ? first_digits : 1);
        if (text.number_at(end + gap, digits) != number ||
            (gap > 0 && text.plain[end] != text.plain[start + first_digits])) {
            return;
        }
        end += gap + digits;
        search.offer(PieceKind::sequence, start, end, bits + std::log2(count));
    }
}

} // namespace

void find_counting(Search& search) {
    constexpr std::size_t most_digits = 4;
    const Letters& text = search.text;
    for (std::size_t start = 0; start + 2 < text.size(); ++start) {
        find_alphabet_runs(search, start);
        for (std::size_t digits = 1;
             digits <= most_digits && text.is(LetterClass::digit, start + digits - 1); ++digits) {
            for (std::size_t next = std::max<std::size_t>(digits - 1, 1); next <= digits + 1;
                 ++next) {
                find_number_run(search, start, digits, next);
            }
        }
    }
    if (text.size() > longest_count && is_sequence(text.typed)) {
        constexpr std::size_t likely_starts = 100;
        search.offer(PieceKind::sequence, 0, text.size(), std::log2(likely_starts * text.size()));
    }
}

} // namespace parlor
