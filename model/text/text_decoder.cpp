#include "model/text/text_decoder.h"

#include "model/text/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace parlor {
namespace {

using namespace std::string_view_literals;

/// How a file begins: with a byte-order mark, or as something that Parlor cannot read.
struct Signature {
    std::string_view bytes;
    std::optional<Encoding> encoding;
    const char* refusal = nullptr;
};

constexpr const char* utf32_refusal = "it is UTF-32 text; save it as UTF-8 first";
constexpr const char* image_refusal = "it is a binary file (a picture), not text";

// The first match wins, so UTF-32's mark stands before UTF-16's, which begins it.
constexpr auto signatures = std::to_array<Signature>({
    {"\xEF\xBB\xBF", Encoding::utf8},
    {"\xFF\xFE\0\0"sv, {}, utf32_refusal},
    {"\0\0\xFE\xFF"sv, {}, utf32_refusal},
    {"\xFF\xFE", Encoding::utf16_little_endian},
    {"\xFE\xFF", Encoding::utf16_big_endian},
    {"PK\3\4", {}, "it is a Word document or another zipped file; save it as plain text first"},
    {"\xD0\xCF\x11\xE0",
     {},
     "it is a Word document or another Office file; save it as plain text first"},
    {"{\\rtf1", {}, "it is a Word document in Rich Text Format; save it as plain text first"},
    {"%PDF-", {}, "it is a PDF document; save it as plain text first"},
    {"\x89PNG", {}, image_refusal},
    {"\xFF\xD8\xFF", {}, image_refusal},
});

/// Bytes 0x80 to 0x9F, where Windows-1252 differs from Unicode. Zero marks an unassigned byte.
constexpr std::array<char16_t, 32> windows_1252_extras{
    u'€', 0,    u'‚', u'ƒ', u'„', u'…', u'†', u'‡', u'ˆ', u'‰', u'Š', u'‹', u'Œ', 0, u'Ž', 0,
    0,    u'‘', u'’', u'“', u'”', u'•', u'–', u'—', u'˜', u'™', u'š', u'›', u'œ', 0, u'ž', u'Ÿ'};

char32_t from_windows_1252(char byte) {
    const char32_t value = static_cast<unsigned char>(byte);
    return value < 0xA0 ? windows_1252_extras[value - 0x80] : value;
}

/// The position of the first byte outside ASCII, from `position` on.
std::size_t skip_ascii(std::string_view bytes, std::size_t position) {
    for (std::uint64_t eight = 0; position + 8 <= bytes.size(); position += 8) {
        std::memcpy(&eight, bytes.data() + position, 8);
        if ((eight & 0x8080'8080'8080'8080) != 0) {
            break;
        }
    }
    while (position < bytes.size() && static_cast<unsigned char>(bytes[position]) < 0x80) {
        ++position;
    }
    return position;
}

/// The length of the UTF-8 character that `bytes` begins with, or 0.
std::size_t utf8_character_length(std::string_view bytes) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                         static_cast<utf8proc_ssize_t>(bytes.size()), &code_point);
    return length > 0 ? static_cast<std::size_t>(length) : 0;
}

/// Whether more bytes might yet make a UTF-8 character of these.
bool may_become_utf8(std::string_view bytes) {
    return bytes.size() < 4 && std::ranges::all_of(bytes.substr(1), is_continuation_byte);
}

const char* encoding_name(Encoding encoding) {
    switch (encoding) {
    case Encoding::utf8:
        return "UTF-8";
    case Encoding::windows_1252:
        return "Windows-1252";
    default:
        return "UTF-16";
    }
}

} // namespace

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    decode_block(bytes, false, text);
}

void TextDecoder::finish(std::string& text) {
    decode_block({}, true, text);
}

void TextDecoder::decode_block(std::string_view bytes, bool last, std::string& text) {
    std::string joined;
    if (!held_.empty()) {
        joined = held_.append(bytes);
        bytes = joined;
    }
    if (at_start_ && !read_signature(bytes, last)) {
        held_ = bytes;
        return;
    }
    // Looking for this first keeps a binary file from being called badly encoded text.
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos && !is_utf16()) {
        fail_as_binary(bytes.substr(0, zero));
    }

    const std::size_t start = text.size();
    const Step step = is_utf16() ? decode_utf16(bytes, text) : decode_bytes(bytes, last, text);
    const std::string_view decoded = std::string_view(text).substr(start);
    if (is_utf16() && decoded.find('\0') != std::string_view::npos) {
        const std::string before(decoded.substr(0, decoded.find('\0')));
        text.resize(start);
        fail_as_binary(before);
    }
    count_lines(decoded);
    held_ = bytes.substr(step.used);
    if (!held_.empty() && (last || step.stop == Stop::bad_byte)) {
        throw TextError(fmt::format("line {} is not valid {}", line_,
                                    encoding_name(encoding_.value_or(Encoding::utf8))));
    }
}

/// Takes a byte-order mark off `bytes`. False while there are too few bytes to tell.
bool TextDecoder::read_signature(std::string_view& bytes, bool last) {
    for (const Signature& signature : signatures) {
        if (bytes.starts_with(signature.bytes)) {
            if (signature.refusal != nullptr) {
                throw TextError(signature.refusal);
            }
            encoding_ = signature.encoding;
            bytes.remove_prefix(signature.bytes.size());
            break;
        }
        if (!last && signature.bytes.starts_with(bytes)) {
            return false;
        }
    }
    at_start_ = false;
    return true;
}

TextDecoder::Step TextDecoder::decode_bytes(std::string_view bytes, bool last, std::string& text) {
    // Bytes that are UTF-8 already are copied in one go, from `copied` up to `position`.
    std::size_t copied = 0;
    std::size_t position = 0;
    Stop stop = Stop::needs_more;
    while ((position = skip_ascii(bytes, position)) < bytes.size()) {
        if (encoding_ != Encoding::windows_1252) {
            const std::string_view rest = bytes.substr(position);
            if (const std::size_t length = utf8_character_length(rest); length > 0) {
                encoding_ = Encoding::utf8;
                position += length;
                continue;
            }
            if (!last && may_become_utf8(rest)) {
                break;
            }
            encoding_ = encoding_.value_or(Encoding::windows_1252);
        }
        const char32_t character = from_windows_1252(bytes[position]);
        if (encoding_ == Encoding::utf8 || character == 0) {
            stop = Stop::bad_byte;
            break;
        }
        text.append(bytes, copied, position - copied);
        append_utf8(text, character);
        copied = ++position;
    }
    text.append(bytes, copied, position - copied);
    return {position, stop};
}

TextDecoder::Step TextDecoder::decode_utf16(std::string_view bytes, std::string& text) {
    const std::size_t high = encoding_ == Encoding::utf16_little_endian ? 1 : 0;
    const auto unit_at = [&](std::size_t position) -> char32_t {
        return static_cast<unsigned char>(bytes[position + high]) * 256U +
               static_cast<unsigned char>(bytes[position + 1 - high]);
    };
    const auto is_first_half = [](char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; };
    const auto is_second_half = [](char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; };

    std::size_t position = 0;
    for (; position + 2 <= bytes.size(); position += 2) {
        char32_t character = unit_at(position);
        if (is_second_half(character)) {
            return {position, Stop::bad_byte};
        }
        if (is_first_half(character)) {
            if (position + 4 > bytes.size()) {
                break;
            }
            if (!is_second_half(unit_at(position + 2))) {
                return {position, Stop::bad_byte};
            }
            position += 2;
            character = 0x10000 + (character - 0xD800) * 0x400 + (unit_at(position) - 0xDC00);
        }
        append_utf8(text, character);
    }
    return {position, Stop::needs_more};
}

bool TextDecoder::is_utf16() const {
    return encoding_ == Encoding::utf16_little_endian || encoding_ == Encoding::utf16_big_endian;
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

void TextDecoder::fail_as_binary(std::string_view text_before) {
    count_lines(text_before);
    throw TextError(fmt::format("it is a binary file, not text (line {} has a zero byte)", line_));
}

} // namespace parlor
