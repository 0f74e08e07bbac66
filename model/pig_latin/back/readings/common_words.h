#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What the word list's tiers are too coarse to settle. Words must be folded (letter_case.h).
namespace parlor::pig_latin {

/// From 0 for the commonest word to just under 1, and empty for a word that is not in the table.
[[nodiscard]] std::optional<double> rank_among_common_words(std::string_view word);

/// What came before a word.
struct Context {
    /// The word before; "." at the start of a sentence, and "," after other punctuation.
    std::string last = ".";
    std::string last_but_one;
};

/// How strongly the table expects `word` here: 0 if not at all, and more for a more exact match.
[[nodiscard]] int expectation_of(std::string_view word, const Context& context);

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

/// `word` is as in Context.
[[nodiscard]] CommonWord among_common_words(std::string_view word);

[[nodiscard]] inline Habits habit_of(std::string_view word) {
    return among_common_words(word).habit;
}

[[nodiscard]] inline Expectations expectations_after(std::string_view word) {
    return among_common_words(word).expectations;
}

} // namespace parlor::pig_latin
