#pragma once

#include "model/password/strength/pieces.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Appends a character of Letters::plain as the lexicon spells it: Russian in Windows-1251, and
/// other scripts in UTF-8. make_lexicon.py does the same to the lists.
void append_key_letters(std::string& key, char32_t plain);

/// Some characters that a person may type for some letters of a word.
struct Spelling {
    std::u32string typed;
    std::string letters;
    double bits = 0;
};

/// One way to write a whole word.
class Script {
public:
    struct Traits {
        /// What a word is called that uses one of the spellings.
        Disguise disguise;
        /// For choosing this script.
        double bits;
        /// Characters may also stand for themselves.
        bool literal;
    };

    Script(Traits script_traits, const std::vector<Spelling>& spellings);

    [[nodiscard]] std::span<const Spelling> starting_with(char32_t plain) const {
        return plain < by_first_.size() ? by_first_[plain] : std::span<const Spelling>();
    }

    Traits traits;

private:
    std::vector<std::vector<Spelling>> by_first_;
};

/// Letters as they are, or swapped for digits and symbols.
[[nodiscard]] const Script& usual_script();
/// Russian in Latin letters, and Russian typed on a Latin layout.
[[nodiscard]] std::span<const Script> scripts_for_russian();
/// Look-alikes from another alphabet, and Latin words typed on the Russian layout.
[[nodiscard]] std::span<const Script> scripts_beyond_ascii();

} // namespace parlor
