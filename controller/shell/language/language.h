#pragma once

#include <functional>
#include <optional>
#include <string>

namespace parlor {

/// What a catalog is asked for, in gettext's terms.
struct Message {
    const char* english = "";
    /// Tells apart two messages that are alike in English.
    const char* context = "";
    /// Chooses the plural form, if the message has them.
    std::optional<unsigned> count;
};

struct UserLanguage {
    /// Empty for a message that the catalog lacks, which then stays English.
    std::function<std::optional<std::string>(const Message&)> translate;
    /// Stands between groups of three digits.
    std::string digit_separator = ",";
};

/// The window calls this once, before it words anything. The command line never does, and so stays
/// English.
void use_language(UserLanguage language);

} // namespace parlor
