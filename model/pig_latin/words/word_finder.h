#pragma once

#include "model/pig_latin/words/dialect.h"
#include "model/text/span.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// A longer run of bytes without white space stays as it is, so a stream needs little memory.
inline constexpr std::size_t longest_run = 64 * 1024;

using Range = Span;

/// Why something is left alone.
enum class Obstacle {
    none,
    kept,
    address,
    digit,
    symbol,
    inner_dot,
    inner_punctuation,
    other_script,
    stray_accent,
    too_long,
};

/// A word, or something that stands where a word might.
struct Found {
    Range range;
    Obstacle obstacle = Obstacle::none;
};

/// Replaces `found` with what is in `text`, in order. All between is white space or punctuation.
void find_words(std::string_view text, const KeptWords& kept, std::vector<Found>& found);

} // namespace parlor::pig_latin
