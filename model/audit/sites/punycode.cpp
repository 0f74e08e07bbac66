#include "model/audit/sites/punycode.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <cstdint>
#include <set>

namespace parlor::audit {
namespace {

// The numbers and the steps are those of RFC 3492, sections 5, 6.1 and 6.3.
constexpr std::int64_t base = 36;
constexpr std::int64_t least_threshold = 1;
constexpr std::int64_t most_threshold = 26;
constexpr char32_t first_beyond_ascii = 0x80;

std::int64_t adapted_bias(std::int64_t delta, std::int64_t written, bool is_first) {
    delta /= is_first ? 700 : 2;
    delta += delta / written;
    std::int64_t bias = 0;
    for (; delta > (base - least_threshold) * most_threshold / 2; bias += base) {
        delta /= base - least_threshold;
    }
    return bias + base * delta / (delta + 38);
}

void append_delta(std::string& text, std::int64_t delta, std::int64_t bias) {
    constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxyz0123456789";
    for (std::int64_t weight = base;; weight += base) {
        const std::int64_t threshold = std::clamp(weight - bias, least_threshold, most_threshold);
        if (delta < threshold) {
            text += digits[static_cast<std::size_t>(delta)];
            return;
        }
        delta -= threshold;
        text += digits[static_cast<std::size_t>(threshold + delta % (base - threshold))];
        delta /= base - threshold;
    }
}

std::string encoded_label(const std::u32string& label) {
    std::string text;
    std::set<char32_t> others;
    for (const char32_t character : label) {
        if (character < first_beyond_ascii) {
            text += static_cast<char>(character);
        } else {
            others.insert(character);
        }
    }
    if (others.empty()) {
        return text;
    }
    const std::int64_t plain = std::ssize(text);
    text += plain > 0 ? "-" : "";
    std::int64_t written = plain;
    std::int64_t delta = 0;
    std::int64_t bias = 72;
    char32_t reached = first_beyond_ascii;
    for (const char32_t next : others) {
        delta += (next - reached) * (written + 1);
        for (const char32_t character : label) {
            delta += character < next ? 1 : 0;
            if (character == next) {
                append_delta(text, delta, bias);
                bias = adapted_bias(delta, written + 1, written == plain);
                delta = 0;
                ++written;
            }
        }
        ++delta;
        reached = next + 1;
    }
    return "xn--" + text;
}

} // namespace

std::string in_punycode(std::string_view host) {
    const std::size_t dot = host.find('.');
    const std::string label = encoded_label(to_code_points(host.substr(0, dot)));
    return dot == std::string_view::npos ? label : label + "." + in_punycode(host.substr(dot + 1));
}

} // namespace parlor::audit
