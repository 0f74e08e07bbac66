#include "controller/password/words.h"

#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

namespace parlor::password::words {

std::string range_notice(std::string_view rules_text) {
    const std::optional<std::u32string> range = find_seeming_range(rules_text);
    if (!range) {
        return "";
    }
    return fmt::format("Brackets have no ranges: [{first}-{last}] means only {first} and {last}. "
                       "Write out each character, or use lower, upper or digit.",
                       "first"_a = to_utf8(range->substr(0, 1)),
                       "last"_a = to_utf8(range->substr(2)));
}

} // namespace parlor::password::words
