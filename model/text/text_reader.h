#pragma once

#include "model/files/input_file.h"
#include "model/text/text_decoder.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Reads a text file, or standard input, as UTF-8. Every failure is a FileError.
class TextReader {
public:
    explicit TextReader(InputFile file);

    /// The next block of whole characters, as soon as there is one; empty at the end.
    /// It stays valid until the next call. The text before a bad byte comes before the error does.
    [[nodiscard]] std::string_view read();

    /// A sentence for the user once Windows-1252 has been assumed, and empty until then.
    [[nodiscard]] std::string notice() const { return notice_about(file_.name()); }
    /// The same with another name for the file, where there is no room for its path.
    [[nodiscard]] std::string notice_about(std::string_view name) const;

    [[nodiscard]] const InputFile& file() const { return file_; }
    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

private:
    InputFile file_;
    TextDecoder decoder_;
    std::vector<char> bytes_;
    std::string text_;
    std::uint64_t bytes_read_ = 0;
    bool ended_ = false;
    std::optional<std::string> failure_;
};

} // namespace parlor
