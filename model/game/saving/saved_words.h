#pragma once

#include "model/game/guesses/range.h"
#include "model/storage/settings.h"

#include <algorithm>
#include <string_view>

namespace parlor {

/// A saved value is words with one space between them. This removes the first and returns it.
inline std::string_view take_word(std::string_view& value) {
    const std::string_view word = value.substr(0, value.find(' '));
    value.remove_prefix(std::min(word.size() + 1, value.size()));
    return word;
}

inline std::optional<int> read_within(std::string_view word, Range allowed) {
    const std::optional<int> number = read_saved_number(word);
    return number && allowed.contains(*number) ? number : std::nullopt;
}

inline std::optional<int> read_count(std::string_view word) {
    // Small enough that no sum of counts overflows.
    return read_within(word, {0, 100'000'000});
}

} // namespace parlor
