#include "model/password/strength/search/search.h"

#include <algorithm>
#include <cmath>

// What people put between and after their words.
namespace parlor {
namespace {

bool is_among(std::u32string_view characters, char32_t character) {
    return characters.find(character) != std::u32string_view::npos;
}

bool is_one_of(std::initializer_list<std::u32string_view> words, std::u32string_view word) {
    return std::ranges::find(words, word) != words.end();
}

double ending_bits(const Letters& text, std::size_t start, std::size_t end) {
    const auto run = std::u32string_view(text.plain).substr(start, end - start);
    if (text.is(LetterClass::digit, start)) {
        if (is_one_of({U"1", U"12", U"123", U"1234", U"01"}, run)) {
            return run.size() == 1 ? 1 : 3;
        }
        const bool alike = run.find_first_not_of(run[0]) == std::u32string_view::npos;
        const auto digits = static_cast<double>(run.size());
        return alike ? std::log2(10 * digits) : std::log2(10) * digits;
    }
    double bits = 0;
    for (std::size_t index = 0; index < run.size(); ++index) {
        const bool likely = run[index] == U'!' || (index > 0 && run[index] == run[index - 1]);
        bits += likely ? 1.5 : is_among(U".@#$*?_", run[index]) ? 4 : 6;
    }
    return bits;
}

} // namespace

void find_separators(Search& search) {
    constexpr std::size_t longest = 3;
    const Letters& text = search.text;
    std::u32string_view previous;
    for (std::size_t start = text.end_of(LetterClass::symbol, 0); start < text.size(); ++start) {
        const std::size_t end = text.end_of(LetterClass::symbol, start);
        const auto marks = std::u32string_view(text.plain).substr(start, end - start);
        if (!marks.empty() && marks.size() <= longest && end < text.size()) {
            double bits = 0;
            for (const char32_t mark : marks) {
                bits += is_among(U" -_.", mark) ? 2.5 : 6;
            }
            search.offer(PieceKind::separator, start, end, marks == previous ? 0 : bits);
            previous = marks;
        }
        start = end;
    }
}

void find_endings(Search& search) {
    constexpr std::size_t longest = 6;
    const Letters& text = search.text;
    for (std::size_t start = text.size() - std::min(text.size(), longest); start < text.size();
         ++start) {
        // Digits and then marks, or marks and then digits.
        const std::size_t middle = text.end_of(text.class_at(start), start);
        if (start > 0 && !text.is(LetterClass::letter, start) &&
            !text.is(LetterClass::letter, middle) && middle - start <= 4 &&
            (middle == text.size() || text.end_of(text.class_at(middle), middle) == text.size())) {
            search.offer(PieceKind::ending, start, text.size(),
                         ending_bits(text, start, middle) + ending_bits(text, middle, text.size()));
        }
    }
}

} // namespace parlor
