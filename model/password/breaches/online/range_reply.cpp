#include "model/password/breaches/online/range_reply.h"

#include "model/password/breaches/even_spread.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr std::size_t suffix_digits = sha1_digits - range_digits;

bool is_start_of_line(std::string_view text) {
    const std::size_t digits =
        std::min(text.find_first_not_of("0123456789ABCDEFabcdef"), text.size());
    return digits == text.size() ? digits <= suffix_digits
                                 : digits == suffix_digits && text.substr(digits) == ":";
}

} // namespace

std::variant<std::vector<BreachLine>, RangeFault> read_range(const HttpReply& reply) {
    using enum RangeFault::Kind;
    if (reply.fault) {
        return *reply.fault;
    }
    if (reply.status != 200) {
        return RangeFault{reply.status / 100 == 3 ? redirect : status, reply.status};
    }
    std::string_view rest = reply.body;
    rest = rest.substr(0, rest.find_last_not_of("\r\n") + 1);
    if (rest.empty()) {
        return RangeFault{empty};
    }
    std::vector<BreachLine> lines;
    while (!rest.empty()) {
        std::string_view text = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
        text.remove_suffix(text.ends_with('\r') ? 1 : 0);
        const std::optional<BreachLine> line = read_breach_line(text);
        if (!line || line->digits != suffix_digits) {
            return RangeFault{rest.empty() && is_start_of_line(text) ? cut : malformed};
        }
        lines.push_back(*line);
    }
    const double last = place_of(std::ranges::max_element(lines, {}, &BreachLine::hash)->hash);
    if (reply.end_is_unchecked && is_too_wide(1 - last, static_cast<double>(lines.size()))) {
        return RangeFault{cut};
    }
    return lines;
}

} // namespace parlor
