#pragma once

#include <algorithm>
#include <string_view>

namespace parlor {

/// A saved value is words with one space between them. This removes the first and returns it.
inline std::string_view take_word(std::string_view& value) {
    const std::string_view word = value.substr(0, value.find(' '));
    value.remove_prefix(std::min(word.size() + 1, value.size()));
    return word;
}

} // namespace parlor
