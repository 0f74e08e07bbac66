#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace parlor {

enum class Encoding { utf8, utf16_little_endian, utf16_big_endian, windows_1252 };

/// Why some bytes are not text, worded to follow a file's name: "line 3 is not valid UTF-8".
class TextError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Turns the bytes of a text file into UTF-8, a block at a time.
/// A byte-order mark decides the encoding, or else the first bytes outside ASCII do.
class TextDecoder {
public:
    /// Appends whole characters to `text`. Blocks may be cut anywhere, and a line end is never held
    /// back. Throws TextError, after which the decoder is of no more use.
    void decode(std::string_view bytes, std::string& text);

    /// Call at the end of the input. Throws TextError if that falls inside a character.
    void finish(std::string& text);

    /// Empty while every byte has been ASCII.
    [[nodiscard]] std::optional<Encoding> encoding() const { return encoding_; }

private:
    /// What stopped a step short of the end of its bytes.
    enum class Stop { needs_more, bad_byte };
    struct Step {
        std::size_t used = 0;
        Stop stop = Stop::needs_more;
    };

    void decode_block(std::string_view bytes, bool last, std::string& text);
    [[nodiscard]] bool read_signature(std::string_view& bytes, bool last);
    [[nodiscard]] Step decode_bytes(std::string_view bytes, bool last, std::string& text);
    [[nodiscard]] Step decode_utf16(std::string_view bytes, std::string& text);
    [[nodiscard]] bool is_utf16() const;
    void count_lines(std::string_view text);
    [[noreturn]] void fail_as_binary(std::string_view text_before);

    std::optional<Encoding> encoding_;
    bool at_start_ = true;
    /// The beginning of a character or a signature that the next block will complete.
    std::string held_;
    long long line_ = 1;
    bool after_carriage_return_ = false;
};

} // namespace parlor
