#include "model/pig_latin/words/letter_case.h"

#include "model/pig_latin/words/characters.h"
#include "model/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>

namespace parlor::pig_latin {
namespace {

void append_with_first_changed(std::string& text, std::string_view letters,
                               utf8proc_int32_t (*change)(utf8proc_int32_t)) {
    const Character first = character_at(letters, 0);
    append_utf8(text, static_cast<char32_t>(change(static_cast<utf8proc_int32_t>(first.code))));
    text += letters.substr(first.size);
}

} // namespace

bool is_all_capitals(std::string_view word) {
    int capitals = 0;
    for (std::size_t position = 0; position < word.size();) {
        const Character next = character_at(word, position);
        if (next.is_letter() && !next.capital) {
            return false;
        }
        capitals += next.capital ? 1 : 0;
        position += next.size;
    }
    return capitals >= 2;
}

void append_capitalised(std::string& text, std::string_view letters) {
    append_with_first_changed(text, letters, utf8proc_toupper);
}

void append_uncapitalised(std::string& text, std::string_view letters) {
    append_with_first_changed(text, letters, utf8proc_tolower);
}

std::string folded(std::string_view word) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
    const auto is_folded = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    std::string result(word.begin(), std::ranges::find_if_not(word, is_folded));
    for (std::size_t position = result.size(); position < word.size();) {
        const Character next = character_at(word, position);
        position += next.size;
        if (next.kind == Kind::apostrophe) {
            result += is_invisible(next.code) ? "" : "'";
        } else if (next.code < 0x80) {
            result += static_cast<char>(next.capital ? next.code - 'A' + 'a' : next.code);
        } else {
            std::array<utf8proc_int32_t, 8> parts{};
            utf8proc_decompose_char(static_cast<utf8proc_int32_t>(next.code), parts.data(),
                                    parts.size() - 1, options, nullptr);
            for (std::size_t part = 0; parts[part] != 0; ++part) {
                append_utf8(result, static_cast<char32_t>(parts[part]));
            }
        }
    }
    return result;
}

} // namespace parlor::pig_latin
