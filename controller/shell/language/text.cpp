#include "controller/shell/language/text.h"

#include "controller/shell/language/language.h"

namespace parlor {
namespace {

UserLanguage& language_in_use() {
    static UserLanguage language;
    return language;
}

std::optional<std::string> translated(const Message& message) {
    const auto& translate = language_in_use().translate;
    // gettext keeps a catalog's header under the empty message.
    return translate && *message.english != '\0' ? translate(message) : std::nullopt;
}

} // namespace

void use_language(UserLanguage language) {
    language_in_use() = std::move(language);
}

const std::vector<OfferedLanguage>& offered_languages() {
    return language_in_use().offered;
}

std::string grouped(long long number) {
    // TRANSLATORS: As in 12,345. For a space, use a no-break space.
    constexpr auto usual_separator = NC_("between groups of digits", ",");
    const std::string& of_system = language_in_use().digit_separator;
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, of_system.empty() ? usual_separator() : of_system);
    }
    return digits;
}

std::string Text::operator()() const {
    return translated({english_, context_}).value_or(english_);
}

std::string CountedText::form_for(long long count) const {
    // A plural rule looks only at the last digits, and at whether a number is large.
    constexpr long long million = 1'000'000;
    const auto alike = static_cast<unsigned>(count > million ? million + count % million : count);
    return translated({.english = one_, .count = alike}).value_or(count == 1 ? one_ : other_);
}

} // namespace parlor
