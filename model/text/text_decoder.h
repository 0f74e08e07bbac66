#pragma once

#include "model/files/file_error.h"

#include <memory>
#include <string>
#include <string_view>

class wxConvAuto;

namespace parlor {

/// Why some bytes are not text. Whoever knows their file makes a FileError of it.
struct TextError : std::exception {
    explicit TextError(FileFault::Kind why) : fault{why} {}

    FileFault fault;
};

/// Turns the bytes of a text file into UTF-8. wxConvAuto does the work: it follows a byte-order
/// mark, and otherwise reads UTF-8, or Windows-1252 once the bytes prove not to be UTF-8.
class TextDecoder {
public:
    TextDecoder();

    /// Appends the whole lines to `text`, and keeps the rest for the next call. Throws TextError.
    void decode(std::string_view bytes, std::string& text);
    /// Call at the end of the input. Throws TextError.
    void finish(std::string& text);

    [[nodiscard]] bool assumes_windows_1252() const;

private:
    void convert(std::size_t size, std::string& text);

    std::shared_ptr<wxConvAuto> converter_;
    /// The file's first bytes, which say what kind of file it is.
    std::string opening_;
    std::string held_;
};

} // namespace parlor
