#include "model/password/generation/separator.h"

#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {

std::u32string separator_for(const Policy& policy, const std::optional<std::string>& wanted,
                             PasswordKind making) {
    using enum GenerationFault::Kind;
    const auto allowed = [&](char32_t character) { return policy.allows(character); };
    if (!wanted) {
        const std::u32string_view marks = U"-_.+=!#*@$%&/:,;?~^";
        const auto* const mark = std::ranges::find_if(marks, allowed);
        return mark == marks.end() ? U"" : std::u32string{*mark};
    }
    std::u32string separator = to_code_points(*wanted);
    if (password_length(policy, separator) > longest_password) {
        throw PasswordError(GenerationFault{separator_too_long, making});
    }
    if (std::ranges::any_of(separator, [](char32_t character) { return character < U' '; })) {
        throw PasswordError(GenerationFault{separator_has_control, making});
    }
    if (!std::ranges::all_of(separator, allowed)) {
        throw PasswordError(
            GenerationFault{.kind = separator_refused, .making = making, .text = *wanted});
    }
    return separator;
}

} // namespace parlor
