#include "model/game/guesses/guess.h"

#include "model/text/grouped_number.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {
namespace {

/// Brings the signs and digits of other keyboards to ASCII.
std::string in_plain_signs(std::string_view text) {
    constexpr char32_t full_width_offset = U'０' - U'0';
    std::string plain;
    for (const char32_t character : to_code_points(trim_white_space(text))) {
        if (character >= U'＋' && character <= U'９') {
            append_utf8(plain, character - full_width_offset);
        } else if (character == U'−') {
            plain += '-';
        } else if (character == U'’') {
            plain += '\'';
        } else if (is_white_space(character)) {
            plain += ' ';
        } else if ((character >= U'¼' && character <= U'¾') ||
                   (character >= U'⅐' && character <= U'⅞')) {
            plain += "1/2"; // Only that it is a fraction matters.
        } else {
            append_utf8(plain, character);
        }
    }
    return plain;
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool has_value(std::string_view digits) {
    return digits.find_first_not_of('0') != std::string_view::npos;
}

/// "0,500" is a half, not five hundred.
std::optional<int> read_whole(std::string_view text) {
    constexpr std::string_view group_marks = ", '";
    const std::size_t mark = text.find_first_of(group_marks);
    return mark == std::string_view::npos || has_value(text.substr(0, mark))
               ? read_grouped_number(text, group_marks, Guess::huge)
               : std::nullopt;
}

/// "1/2" or "3 1/2".
bool is_ratio(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        return false;
    }
    const std::size_t space = text.rfind(' ', slash);
    const std::size_t start = space == std::string_view::npos ? 0 : space + 1;
    return (start == 0 || read_whole(text.substr(0, space))) &&
           is_digits(text.substr(start, slash - start)) && is_digits(text.substr(slash + 1));
}

Guess read_unsigned(std::string_view text) {
    if (const std::optional<int> number = read_whole(text)) {
        return Guess::of(*number);
    }
    if (is_ratio(text)) {
        return {Guess::Kind::fraction};
    }
    const std::size_t mark = text.find_last_of(".,");
    if (mark == std::string_view::npos) {
        return {Guess::Kind::not_a_number};
    }
    const std::optional<int> whole = read_whole(text.substr(0, mark));
    const std::string_view decimals = text.substr(mark + 1);
    if ((whole || mark == 0) && is_digits(decimals) && has_value(decimals)) {
        return {Guess::Kind::fraction};
    }
    // "1,00" may be one or a mistyped thousand, so it is read as neither.
    if (whole && text[mark] == '.' && !has_value(decimals)) {
        return Guess::of(*whole);
    }
    return {Guess::Kind::not_a_number};
}

} // namespace

Guess read_guess(std::string_view text) {
    const std::string plain = in_plain_signs(text);
    if (plain.empty()) {
        return {Guess::Kind::empty};
    }
    const bool negative = plain.starts_with('-');
    Guess guess = read_unsigned(plain.substr(negative || plain.starts_with('+') ? 1 : 0));
    if (negative) {
        guess.number = -guess.number;
    }
    return guess;
}

Guess read_guess_within(std::string_view text, Range numbers) {
    std::string regrouped = in_plain_signs(text);
    const bool has_comma = regrouped.find(',') != std::string::npos;
    const auto points = std::ranges::count(regrouped, '.');
    std::ranges::replace(regrouped, '.', ',');
    // With two points it can be no fraction, whatever the range.
    const Guess grouped = read_guess(regrouped);
    return !has_comma && grouped.kind == Guess::Kind::whole &&
                   (points > 1 || numbers.contains(grouped.number))
               ? grouped
               : read_guess(text);
}

Guess read_code(std::string_view text) {
    std::string digits = in_plain_signs(text);
    std::erase(digits, ' ');
    return digits.empty() || (is_digits(digits) && std::ssize(digits) == code_length)
               ? read_guess(digits)
               : Guess{Guess::Kind::not_a_number};
}

} // namespace parlor
