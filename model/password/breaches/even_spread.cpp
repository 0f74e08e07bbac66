#include "model/password/breaches/even_spread.h"

#include <cmath>

namespace parlor {

double place_of(const HashDigits& hash) {
    constexpr std::size_t digits_in_a_double = 13;
    double place = 0;
    for (std::size_t index = digits_in_a_double; index-- > 0;) {
        const char digit = hash[index];
        const int value = digit >= 'A' ? digit - 'A' + 10 : digit >= '0' ? digit - '0' : 0;
        place = (place + value) / 16;
    }
    return place;
}

bool is_too_wide(double gap, double hashes) {
    constexpr double false_alarm = 1e-12;
    // n hashes leave n + 1 gaps, each of which is this wide with a chance of (1 - gap)^n.
    return (hashes + 1) * std::pow(1 - gap, hashes) < false_alarm;
}

} // namespace parlor
