#include "model/password/generation/separator.h"

#include "model/password/checklist.h"
#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {

std::u32string separator_for(const Policy& policy, const std::optional<std::string>& wanted,
                             std::string_view noun) {
    const auto allowed = [&](char32_t character) { return policy.allows(character); };
    if (!wanted) {
        const std::u32string_view marks = U"-_.+=!#*@$%&/:,;?~^";
        const auto* const mark = std::ranges::find_if(marks, allowed);
        return mark == marks.end() ? U"" : std::u32string{*mark};
    }
    std::u32string separator = to_code_points(*wanted);
    if (password_length(policy, separator) > longest_password) {
        throw PasswordError(fmt::format(
            "No {} can be generated: the separator is longer than any password may be.", noun));
    }
    if (std::ranges::any_of(separator, [](char32_t character) { return character < U' '; })) {
        throw PasswordError(fmt::format("No {} can be generated: the separator holds a tab, a line "
                                        "end or another control character.",
                                        noun));
    }
    if (!std::ranges::all_of(separator, allowed)) {
        throw PasswordError(fmt::format("No {} can be generated: the separator \"{}\" is excluded, "
                                        "or not allowed by the policy.",
                                        noun, *wanted));
    }
    return separator;
}

} // namespace parlor
