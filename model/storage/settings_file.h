#pragma once

#include "model/storage/settings.h"

namespace parlor {

/// The content of parlor.ini, read and written by wxFileConfig.
struct SettingsFile {
    Settings settings;
    /// wxFileConfig ignores the case of keys. `settings` has them in lower case, and this has how
    /// the file spelled them.
    std::map<std::string, std::string> spellings;
    /// Something in the file could not be read, and is not in `settings`.
    bool damaged = false;
};

/// Keeps all that can be read, whatever the bytes are.
[[nodiscard]] SettingsFile parse_settings(std::string_view bytes);
[[nodiscard]] std::string print_settings(const SettingsFile& file);

} // namespace parlor
