#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

/// Turns bytes into UTF-8 when their encoding is known by name. Empty if there is no such encoding,
/// or they break it.
[[nodiscard]] std::optional<std::string> convert_from(const std::string& encoding,
                                                      std::string_view bytes);

/// How a file's text was stored, so that it can be stored that way again.
struct FileEncoding {
    /// Empty for UTF-8 with no byte-order mark.
    std::string name;
    bool has_mark = false;
    /// Nothing in the file names it: the bytes are not UTF-8, so Windows-1252 was assumed.
    bool assumed = false;
};

/// The encoding that a byte-order mark at the start of `bytes` names, or plain UTF-8.
[[nodiscard]] FileEncoding encoding_marked_in(std::string_view bytes);

/// Turns UTF-8 into the bytes of a file. Empty if the encoding has no name, or lacks a character.
[[nodiscard]] std::optional<std::string> encode_as(const FileEncoding& encoding,
                                                   const std::string& text);

} // namespace parlor
