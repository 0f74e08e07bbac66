#include "model/pig_latin/editing/finding.h"

#include "model/pig_latin/words/characters.h"

#include <utf8proc.h>

#include <string>
#include <vector>

namespace parlor::pig_latin {
namespace {

struct Comparable {
    std::u32string characters;
    /// The byte at which each begins, and last the end of the text.
    std::vector<std::size_t> places;
};

Comparable comparable(std::string_view text, std::size_t from) {
    Comparable result;
    while (from < text.size()) {
        const Character next = character_at(text, from);
        result.characters +=
            next.kind == Kind::apostrophe
                ? U'\''
                : static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(next.code)));
        result.places.push_back(from);
        from += next.size;
    }
    result.places.push_back(text.size());
    return result;
}

} // namespace

std::optional<Range> find_ignoring_case(std::string_view text, std::string_view wanted,
                                        std::size_t from) {
    const auto [characters, places] = comparable(text, from);
    const std::u32string needle = comparable(wanted, 0).characters;
    const std::size_t found = needle.empty() ? std::u32string::npos : characters.find(needle);
    return found == std::u32string::npos
               ? std::nullopt
               : std::optional(Range{places[found], places[found + needle.size()]});
}

} // namespace parlor::pig_latin
