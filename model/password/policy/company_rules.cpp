#include "model/password/policy/company_rules.h"

#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace parlor {

void CompanyRules::require_within_limits() const {
    if (min_classes < 0 || min_classes > class_count) {
        throw PasswordError(LimitFault{LimitFault::Kind::classes, class_count});
    }
    if (banned_words.size() > most_banned_words) {
        throw PasswordError(LimitFault{LimitFault::Kind::banned_words, most_banned_words});
    }
    for (const std::string& word : banned_words) {
        if (count_code_points(word) > longest_banned_word) {
            throw PasswordError(LimitFault{LimitFault::Kind::banned_word, longest_banned_word});
        }
    }
}

std::array<CharacterSet, class_count> four_classes() {
    return {CharacterSet::lower(), CharacterSet::special() - CharacterSet::space(),
            CharacterSet::upper(), CharacterSet::digit()};
}

int count_classes(std::u32string_view password) {
    static const auto classes = four_classes();
    return static_cast<int>(std::ranges::count_if(classes, [&](const CharacterSet& one) {
        return std::ranges::any_of(password,
                                   [&](char32_t character) { return one.contains(character); });
    }));
}

std::vector<std::string> read_banned_words(std::string_view list) {
    std::vector<std::string> words;
    std::string word;
    for (const char32_t character : to_code_points(list) + U',') {
        if (character != U',' && character != U';' && !is_white_space(character)) {
            append_utf8(word, character);
        } else if (!word.empty()) {
            words.push_back(word);
            word.clear();
        }
    }
    return words;
}

std::string write_banned_words(const std::vector<std::string>& words) {
    return fmt::to_string(fmt::join(words, ", "));
}

} // namespace parlor
