#pragma once

#include "model/files/file_error.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

class wxConvAuto;

namespace parlor {

enum class Encoding {
    utf8,
    utf16_little_endian,
    utf16_big_endian,
    windows_1252,
    utf32_little_endian,
    utf32_big_endian
};

/// Why some bytes are not text. Whoever knows their file makes a FileError of it.
struct TextError : std::exception {
    explicit TextError(FileFault why) : fault(std::move(why)) {}

    FileFault fault;
};

/// Turns the bytes of a text file into UTF-8, a block at a time, through wxConvAuto. A byte-order
/// mark decides the encoding, or else the first character outside ASCII does.
class TextDecoder {
public:
    /// Appends whole characters to `text`. Blocks may be cut anywhere, and a line end is never held
    /// back. Throws TextError, after which the decoder is of no more use.
    void decode(std::string_view bytes, std::string& text);

    /// Call at the end of the input. Throws TextError.
    void finish(std::string& text);

    /// Empty while every byte has been ASCII.
    [[nodiscard]] std::optional<Encoding> encoding() const { return encoding_; }

private:
    [[nodiscard]] bool start(bool last);
    void decode_held(std::size_t size, std::string& text);
    void settle_on(std::string_view block);
    void count_lines(std::string_view text);
    void refuse_zero_in(std::string_view text);

    std::shared_ptr<wxConvAuto> converter_;
    std::optional<Encoding> encoding_;
    /// A space, in the encoding.
    std::string space_;
    bool failed_ = false;
    /// The beginning of a character or a signature that the next block will complete.
    std::string held_;
    long long line_ = 1;
    bool after_carriage_return_ = false;
};

} // namespace parlor
