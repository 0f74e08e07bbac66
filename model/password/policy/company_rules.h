#pragma once

#include "model/password/policy/character_set.h"
#include "model/password/strength/verdict.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

inline constexpr int class_count = 4;
inline constexpr std::size_t most_banned_words = 1000;
inline constexpr std::size_t longest_banned_word = 64;

/// The rules that Apple's language cannot say.
struct CompanyRules {
    /// How many of the four classes a password must hold.
    int min_classes = 0;
    /// Refused anywhere in a password, in any case or disguise.
    std::vector<std::string> banned_words;
    /// Every password reaches `change`.
    PasswordVerdict lowest_verdict = PasswordVerdict::change;

    /// Throws PasswordError for a rule that is past its limit.
    void require_within_limits() const;
    bool operator==(const CompanyRules&) const = default;
};

/// Lowercase letters, special characters but for the space, capitals and digits.
[[nodiscard]] std::array<CharacterSet, class_count> four_classes();
[[nodiscard]] int count_classes(std::u32string_view password);

/// From a list with commas, semicolons or white space between them.
[[nodiscard]] std::vector<std::string> read_banned_words(std::string_view list);
[[nodiscard]] std::string write_banned_words(const std::vector<std::string>& words);

} // namespace parlor
