#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::pig_latin {

enum class Direction { to_pig_latin, to_english };

/// What a word that starts with a vowel takes.
enum class Suffix { way, yay, ay };

[[nodiscard]] std::string_view spelling(Suffix suffix);
[[nodiscard]] std::optional<Suffix> suffix_spelled(std::string_view text);

/// Words to leave alone. Each matches a whole word, ignoring case.
class KeptWords {
public:
    /// Adds the words of a list, which white space, commas or semicolons separate.
    void add(std::string_view list);

    [[nodiscard]] bool contains(std::string_view word) const;
    /// As they were first typed, in that order.
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    std::vector<std::string> words_;
    std::set<std::string> folded_;
};

struct Dialect {
    Suffix suffix = Suffix::way;
    /// ig-pay, apple-way
    bool hyphenated = false;
    /// eenquay
    bool qu_as_one = false;
    KeptWords kept;
    /// On the way back, also reads what other habits make of a word: youay, IWAY, ancay'tay.
    bool lenient = false;
};

/// Whether they differ in nothing but their kept words and their leniency.
[[nodiscard]] inline bool has_same_rules(const Dialect& one, const Dialect& other) {
    return one.suffix == other.suffix && one.hyphenated == other.hyphenated &&
           one.qu_as_one == other.qu_as_one;
}

} // namespace parlor::pig_latin
