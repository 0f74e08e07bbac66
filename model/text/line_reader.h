#pragma once

#include "model/text/text_reader.h"

namespace parlor {

/// Hands out the lines of a text, each as soon as it has ended. CRLF, LF and CR all end a line.
class LineReader {
public:
    /// Of a longer line only the first `longest` bytes or so are kept, in whole characters and
    /// never fewer, so that memory stays small and the caller can still tell it was too long.
    LineReader(TextReader& text, std::size_t longest) : text_(text), longest_(longest) {}

    /// The next line, without its line end; empty at the end. Throws a FileError.
    [[nodiscard]] std::optional<std::string> read();

private:
    TextReader& text_;
    std::size_t longest_;
    std::string_view unread_;
    bool after_carriage_return_ = false;
};

} // namespace parlor
