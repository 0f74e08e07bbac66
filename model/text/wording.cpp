#include "model/text/wording.h"

namespace parlor {

std::string with_commas(long long number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string counted(long long count, std::string_view noun) {
    return with_commas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace parlor
