#include "model/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace parlor {

std::u32string to_code_points(std::string_view text) {
    std::u32string code_points;
    code_points.reserve(text.size());
    while (!text.empty()) {
        utf8proc_int32_t code_point = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                             static_cast<utf8proc_ssize_t>(text.size()), &code_point);
        code_points += length > 0 ? static_cast<char32_t>(code_point) : U'\uFFFD';
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    text.reserve(code_points.size());
    for (const char32_t code_point : code_points) {
        append_utf8(text, code_point);
    }
    return text;
}

void append_utf8(std::string& text, char32_t code_point) {
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
        return;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length =
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::string_view valid_utf8_start(std::string_view text) {
    const auto* next = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto* const end = next + text.size();
    while ((next = std::find_if(next, end, [](auto byte) { return byte >= 0x80; })) != end) {
        utf8proc_int32_t code_point = 0;
        const auto length = utf8proc_iterate(next, end - next, &code_point);
        if (length < 0) {
            break;
        }
        next += length;
    }
    return text.substr(0, text.size() - static_cast<std::size_t>(end - next));
}

bool is_valid_utf8(std::string_view text) {
    return valid_utf8_start(text).size() == text.size();
}

std::size_t count_code_points(std::string_view text) {
    return to_code_points(text).size();
}

bool is_white_space(char32_t code_point) {
    if (code_point < 0xA0) {
        return code_point == U' ' || (code_point >= U'\t' && code_point <= U'\r') ||
               code_point == 0x85;
    }
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

std::string trim_white_space(std::string_view text) {
    std::u32string code_points = to_code_points(text);
    while (!code_points.empty() && is_white_space(code_points.back())) {
        code_points.pop_back();
    }
    code_points.erase(code_points.begin(), std::ranges::find_if_not(code_points, is_white_space));
    return to_utf8(code_points);
}

std::string ascii_lower_case(std::string text) {
    for (char& byte : text) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return text;
}

} // namespace parlor
