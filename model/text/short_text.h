#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// In characters.
struct SizeLimit {
    std::size_t text = 0;
    std::size_t line = 0;

    /// Looks no further into `utf8` than it must.
    [[nodiscard]] bool allows(std::string_view utf8) const;
};

struct ShortText {
    std::string text;
    /// As TextReader::notice.
    std::string notice;
};

/// Reads a whole text file without keeping a window waiting: it is empty as soon as the file proves
/// to be over the limit, and a pipe or a device is refused. Throws a FileError.
[[nodiscard]] std::optional<ShortText> read_short_text(const std::filesystem::path& file,
                                                       SizeLimit limit);

} // namespace parlor
