#include "model/text/grouped_number.h"

#include <algorithm>

namespace parlor {

std::optional<int> read_grouped_number(std::string_view text, std::string_view marks, int largest) {
    const std::size_t first_mark = text.find_first_of(marks);
    long long number = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool marks_place = first_mark < text.size() && (text.size() - index) % 4 == 0;
        if (marks_place ? index == 0 || text[index] != text[first_mark]
                        : text[index] < '0' || text[index] > '9') {
            return std::nullopt;
        }
        number =
            marks_place ? number : std::min<long long>(number * 10 + text[index] - '0', largest);
    }
    return text.empty() ? std::nullopt : std::optional(static_cast<int>(number));
}

} // namespace parlor
