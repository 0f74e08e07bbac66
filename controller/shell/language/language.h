#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace parlor {

/// What a catalog is asked for, in gettext's terms.
struct Message {
    const char* english = "";
    /// Tells apart two messages that are alike in English.
    const char* context = "";
    /// Chooses the plural form, if the message has them.
    std::optional<unsigned> count;
};

/// A language that Parlor can speak.
struct OfferedLanguage {
    /// As gettext has it, such as "de".
    std::string code;
    /// In that language itself, so that someone who reads no other can find it.
    std::string name;
    /// One English text, in that language.
    std::function<std::string(const char*)> word;
};

struct UserLanguage {
    /// Empty for a message that the catalog lacks, which then stays English.
    std::function<std::optional<std::string>(const Message&)> translate;
    /// Stands between groups of three digits. If it is empty, the catalog says what does.
    std::string digit_separator;
    std::vector<OfferedLanguage> offered;
};

/// The window calls this once, before it words anything. The command line never does, and so stays
/// English.
void use_language(UserLanguage language);

[[nodiscard]] const std::vector<OfferedLanguage>& offered_languages();

} // namespace parlor
