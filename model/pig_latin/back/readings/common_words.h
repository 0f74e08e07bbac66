#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What the word list's tiers are too coarse to settle. Words must be folded (letter_case.h).
namespace parlor::pig_latin {

/// From 0 for the commonest word to just under 1, and empty for a word that is not in the table.
[[nodiscard]] std::optional<double> rank_among_common_words(std::string_view word);

/// A set of the table's words, one bit for each.
using Habits = std::uint32_t;
inline constexpr int most_habits = 20;

/// Which of the table's words to expect after a word.
struct Expectations {
    Habits next = 0;
    Habits perhaps_next = 0;
    Habits after_next = 0;
};

/// All that the table says about a word.
struct CommonWord {
    std::optional<double> rank;
    /// Empty if the table does not say what the word follows.
    Habits habit = 0;
    Expectations expectations;
};

/// `word` may also be "." for the start of a sentence, or "," for other punctuation.
[[nodiscard]] CommonWord among_common_words(std::string_view word);

[[nodiscard]] inline Habits habit_of(std::string_view word) {
    return among_common_words(word).habit;
}

[[nodiscard]] inline Expectations expectations_after(std::string_view word) {
    return among_common_words(word).expectations;
}

} // namespace parlor::pig_latin
