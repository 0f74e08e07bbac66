#include "controller/shell/passwords/password_words.h"

#include "controller/shell/language/error_words.h"
#include "controller/shell/language/text.h"
#include "controller/shell/passwords/fault_words.h"

namespace parlor::password_words {

std::string of_error(const std::exception& error) {
    if (const auto* refusal = dynamic_cast<const PasswordError*>(&error)) {
        return std::visit([](const auto& fault) { return describe(fault); }, refusal->fault());
    }
    if (const auto* of_breaches = dynamic_cast<const BreachFileError*>(&error)) {
        return describe(*of_breaches);
    }
    if (const auto* of_service = dynamic_cast<const RangeError*>(&error)) {
        return describe(*of_service);
    }
    if (const auto* of_policies = dynamic_cast<const PolicyFileError*>(&error)) {
        return describe(*of_policies);
    }
    return error_words::of(error);
}

std::string verdict_title(PasswordVerdict verdict) {
    switch (verdict) {
    case PasswordVerdict::change:
        return NC_("verdict", "Change it");
    case PasswordVerdict::weak:
        return NC_("verdict", "Weak");
    case PasswordVerdict::fair:
        return NC_("verdict", "Fair");
    case PasswordVerdict::strong:
        return NC_("verdict", "Strong");
    }
    return {};
}

} // namespace parlor::password_words
