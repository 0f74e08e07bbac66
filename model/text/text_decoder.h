#pragma once

#include "model/files/file_error.h"

#include <memory>
#include <string>
#include <string_view>

class wxConvAuto;

namespace parlor {

/// Why some bytes are not text. Whoever knows their file makes a FileError of it.
struct TextError : std::exception {
    explicit TextError(FileFault::Kind why, long long line = 0)
        : fault{.kind = why, .line = line} {}

    FileFault fault;
};

/// Turns the bytes of a text file into UTF-8. wxConvAuto does the work: it follows a byte-order
/// mark, and otherwise reads UTF-8, or Windows-1252 if the bytes are not UTF-8.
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
    [[nodiscard]] bool check_utf8(std::string_view block);

    std::shared_ptr<wxConvAuto> converter_;
    /// The file's first bytes, which say what kind of file it is.
    std::string opening_;
    std::string held_;
    bool has_utf8_letters_ = false;
    long long line_ = 1;
};

} // namespace parlor
