#pragma once

#include "model/pig_latin/back/readings/common_words.h"
#include "model/pig_latin/words/dialect.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

/// An English word that a Pig Latin word may stand for.
struct Reading {
    std::string word;
    std::string folded;
    /// How surprising the word is, whatever stands before it: under 1 for the commonest words, its
    /// tier for the rest of the word list, and above `unlisted` for what is not there.
    double rarity = 0;
    Habits habit = 0;
    Expectations expectations;
};

inline constexpr double unlisted = 10;

[[nodiscard]] Reading rate(std::string word);
[[nodiscard]] std::optional<Reading> rate_if_listed(std::string word);

/// The words that translate to `pig_latin`, likeliest first. None if it is not Pig Latin.
[[nodiscard]] std::vector<Reading> find_readings(std::string_view pig_latin,
                                                 const Dialect& dialect);
/// Quicker, since it leaves out unlisted words if they could not be chosen.
[[nodiscard]] std::vector<Reading> find_likely_readings(std::string_view pig_latin,
                                                        const Dialect& dialect);
/// Only words that the list has. The dialect must not be lenient.
[[nodiscard]] std::vector<Reading> find_listed_readings(std::string_view pig_latin,
                                                        const Dialect& dialect);

} // namespace parlor::pig_latin
