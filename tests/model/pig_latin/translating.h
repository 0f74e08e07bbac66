#pragma once

#include "model/pig_latin/translation.h"

#include <string>
#include <vector>

namespace parlor::test {

inline std::string to_pig_latin(const std::string& text, const pig_latin::Dialect& dialect = {}) {
    return pig_latin::Translation(text, pig_latin::Direction::to_pig_latin, dialect).result();
}

inline std::string to_english(const std::string& text, const pig_latin::Dialect& dialect = {}) {
    return pig_latin::Translation(text, pig_latin::Direction::to_english, dialect).result();
}

inline pig_latin::Dialect keeping(std::string_view words, pig_latin::Dialect dialect = {}) {
    dialect.kept.add(words);
    return dialect;
}

/// All twelve.
inline std::vector<pig_latin::Dialect> every_dialect() {
    using pig_latin::Suffix;
    std::vector<pig_latin::Dialect> dialects;
    for (const Suffix suffix : {Suffix::way, Suffix::yay, Suffix::ay}) {
        for (const bool hyphenated : {false, true}) {
            dialects.push_back({suffix, hyphenated, false});
            dialects.push_back({suffix, hyphenated, true});
        }
    }
    return dialects;
}

} // namespace parlor::test
