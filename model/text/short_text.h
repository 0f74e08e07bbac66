#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace parlor {

struct ShortText {
    std::string text;
    /// As TextReader::notice.
    std::string notice;
};

/// Reads a whole text file without keeping a window waiting: it is empty as soon as the file proves
/// to have more than `most` characters, and a pipe or a device is refused. Throws a FileError.
[[nodiscard]] std::optional<ShortText> read_short_text(const std::filesystem::path& file,
                                                       std::size_t most);

} // namespace parlor
