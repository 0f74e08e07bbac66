#pragma once

#include "model/text/text_decoder.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

class wxConvAuto;

namespace parlor {

/// Turns bytes into UTF-8 through wxConvAuto, which needs no display and no running wxApp.
class Converter {
public:
    /// `opening` decides the encoding: a byte-order mark, or else some whole characters, which are
    /// taken for Windows-1252 unless they are UTF-8.
    explicit Converter(std::string_view opening);
    ~Converter();

    /// The byte-order mark that `start` begins with, which may be "". Empty if more bytes must
    /// tell.
    [[nodiscard]] static std::optional<std::string_view> mark_of(std::string_view start);

    [[nodiscard]] Encoding encoding() const;
    /// Appends all that comes before a bad or unfinished character, and returns its size in
    /// `bytes`.
    std::size_t convert(std::string_view bytes, std::string& text) const;

private:
    std::size_t convert_by_byte(std::string_view bytes, std::string& text) const;
    std::size_t convert_by_piece(std::string_view bytes, std::string& text) const;
    bool convert_whole(std::string_view piece, std::string& text) const;

    std::unique_ptr<wxConvAuto> converter_;
    /// What each byte of Windows-1252 becomes. Asking every time would halve a translation's speed.
    std::vector<std::string> by_byte_;
};

/// How many of the first bytes are ASCII.
[[nodiscard]] std::size_t leading_ascii(std::string_view bytes);
/// How many of the first bytes are whole characters of UTF-8.
[[nodiscard]] std::size_t leading_utf8(std::string_view bytes);

} // namespace parlor
