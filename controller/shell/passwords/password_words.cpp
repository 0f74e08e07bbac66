#include "controller/shell/passwords/password_words.h"

#include "controller/shell/language/error_words.h"
#include "controller/shell/language/text.h"

namespace parlor::password_words {

std::string of_error(const std::exception& error) {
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
