#include "model/pig_latin/words/dialect.h"

#include "model/pig_latin/words/characters.h"
#include "model/pig_latin/words/letter_case.h"

#include <algorithm>

namespace parlor::pig_latin {

std::string_view spelling(Suffix suffix) {
    switch (suffix) {
    case Suffix::way:
        return "way";
    case Suffix::yay:
        return "yay";
    case Suffix::ay:
        return "ay";
    }
    return {};
}

std::optional<Suffix> suffix_spelled(std::string_view text) {
    for (const Suffix suffix : {Suffix::way, Suffix::yay, Suffix::ay}) {
        if (spelling(suffix) == text) {
            return suffix;
        }
    }
    return std::nullopt;
}

void KeptWords::add(std::string_view list) {
    // Punctuation around an entry is dropped, as it is around a word: "Mr." keeps Mr.
    std::size_t begin = std::string_view::npos;
    std::size_t end = 0;
    for (std::size_t position = 0; position <= list.size();) {
        const Character next = character_at(list, position);
        if (next.kind == Kind::space || next.kind == Kind::comma_or_semicolon) {
            if (begin < end && folded_.insert(folded(list.substr(begin, end - begin))).second) {
                words_.emplace_back(list.substr(begin, end - begin));
            }
            begin = std::string_view::npos;
        } else if (!next.is_punctuation()) {
            begin = std::min(begin, position);
            end = position + next.size;
        }
        position += next.size;
    }
}

bool KeptWords::contains(std::string_view word) const {
    return !folded_.empty() && folded_.contains(folded(word));
}

} // namespace parlor::pig_latin
