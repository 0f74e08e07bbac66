#pragma once

#include <cstddef>
#include <string_view>

// The embedded English word list. It is searched where it lies, so nothing is loaded beforehand.
// Words must be folded (letter_case.h).
namespace parlor::pig_latin {

/// From 1 for the commonest words to 7 for the rarest, and 0 where the list has no such entry.
struct Tiers {
    int as_word = 0;
    /// Abbreviations count as names.
    int as_name = 0;
};

[[nodiscard]] Tiers look_up(std::string_view word);

/// The share of English words that begin with these letters, from 0 to 1.
[[nodiscard]] double share_beginning_with(std::string_view letters);

/// The share of English words that have the same consonants after their last vowel as `word`.
[[nodiscard]] double share_ending_like(std::string_view word);

} // namespace parlor::pig_latin
