#include "model/text/text_decoder.h"

#include "model/text/converter.h"
#include "model/text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace parlor {
namespace {

/// How a file begins that people take for text, and what to tell them.
struct Signature {
    std::string_view bytes;
    const char* refusal;
};

constexpr const char* image_refusal = "it is a binary file (a picture), not text";
constexpr auto signatures = std::to_array<Signature>({
    {"PK\3\4", "it is a Word document or another zipped file; save it as plain text first"},
    {"\xD0\xCF\x11\xE0",
     "it is a Word document or another Office file; save it as plain text first"},
    {"{\\rtf1", "it is a Word document in Rich Text Format; save it as plain text first"},
    {"%PDF-", "it is a PDF document; save it as plain text first"},
    {"\x89PNG", image_refusal},
    {"\xFF\xD8\xFF", image_refusal},
});

constexpr std::size_t longest_character = 4;

const char* encoding_name(Encoding encoding) {
    switch (encoding) {
    case Encoding::utf8:
        return "UTF-8";
    case Encoding::windows_1252:
        return "Windows-1252";
    case Encoding::utf16_little_endian:
    case Encoding::utf16_big_endian:
        return "UTF-16";
    default:
        return "UTF-32";
    }
}

} // namespace

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    held_ += bytes;
    decode_held(false, text);
}

void TextDecoder::finish(std::string& text) {
    decode_held(true, text);
}

std::optional<Encoding> TextDecoder::encoding() const {
    return converter_ ? std::optional(converter_->encoding()) : std::nullopt;
}

void TextDecoder::decode_held(bool last, std::string& text) {
    if (at_start_ && !read_start(last)) {
        return;
    }
    // Looking for this first keeps a binary file from being called badly encoded text.
    if (!is_wide()) {
        refuse_zero_in(held_);
    }
    std::string decoded;
    if (!converter_) {
        decoded.assign(held_, 0, leading_ascii(held_));
        held_.erase(0, decoded.size());
        // The first character outside ASCII decides alone, so that a text that mixes encodings has
        // one fate wherever its blocks are cut. The space keeps it from passing for a mark.
        const std::size_t size = leading_utf8(held_.substr(0, longest_character));
        if (size > 0 || holds_bad_byte(last)) {
            converter_ = std::make_shared<Converter>(' ' + held_.substr(0, size > 0 ? size : 1));
        }
    }
    if (converter_) {
        held_.erase(0, converter_->convert(held_, decoded));
    }
    if (is_wide()) {
        refuse_zero_in(decoded);
    }
    count_lines(decoded);
    text += decoded;
    if (holds_bad_byte(last)) {
        throw TextError(
            fmt::format("line {} is not valid {}", line_, encoding_name(converter_->encoding())));
    }
}

/// Refuses a document, and takes off a byte-order mark. False while there are too few bytes to
/// tell.
bool TextDecoder::read_start(bool last) {
    for (const Signature& signature : signatures) {
        if (held_.starts_with(signature.bytes)) {
            throw TextError(signature.refusal);
        }
        if (!last && signature.bytes.starts_with(held_)) {
            return false;
        }
    }
    // At the end, spaces stand in for the bytes that will never come.
    const auto mark = Converter::mark_of(last ? held_ + "  " : held_);
    if (mark && !mark->empty()) {
        converter_ = std::make_shared<Converter>(*mark);
        held_.erase(0, mark->size());
    }
    at_start_ = !mark;
    return !at_start_;
}

/// Whether the bytes left over are more than a character that the next block may complete.
bool TextDecoder::holds_bad_byte(bool last) const {
    return !held_.empty() &&
           (last || held_.size() >= longest_character ||
            !(is_wide() || std::all_of(held_.begin() + 1, held_.end(), is_continuation_byte)));
}

bool TextDecoder::is_wide() const {
    return converter_ && encoding() != Encoding::utf8 && encoding() != Encoding::windows_1252;
}

/// CRLF, LF and CR each end one line.
void TextDecoder::count_lines(std::string_view text) {
    if (text.empty()) {
        return;
    }
    constexpr auto none = std::string_view::npos;
    for (std::size_t at = text.find('\r'); at != none; at = text.find('\r', at + 1)) {
        ++line_;
    }
    for (std::size_t at = text.find('\n'); at != none; at = text.find('\n', at + 1)) {
        const bool counted = at == 0 ? after_carriage_return_ : text[at - 1] == '\r';
        line_ += counted ? 0 : 1;
    }
    after_carriage_return_ = text.back() == '\r';
}

void TextDecoder::refuse_zero_in(std::string_view text) {
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        count_lines(text.substr(0, zero));
        throw TextError(
            fmt::format("it is a binary file, not text (line {} has a zero byte)", line_));
    }
}

} // namespace parlor
