#include "model/text/text_decoder.h"

#include "model/text/unicode.h"

#include <fmt/format.h>
#include <wx/convauto.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace parlor {
namespace {

/// How a file begins that people take for text, and what to tell them.
struct Signature {
    std::string_view bytes;
    FileFault::Kind refusal;
};

constexpr auto signatures = std::to_array<Signature>({
    {"PK\3\4", FileFault::Kind::zipped_document},
    {"\xD0\xCF\x11\xE0", FileFault::Kind::office_document},
    {"{\\rtf1", FileFault::Kind::rich_text},
    {"%PDF-", FileFault::Kind::pdf},
    {"\x89PNG", FileFault::Kind::picture},
    {"\xFF\xD8\xFF", FileFault::Kind::picture},
});

/// What each byte-order mark announces, in the order of wxBOM.
constexpr auto marked_encodings = std::to_array<std::optional<Encoding>>(
    {std::nullopt, Encoding::utf32_big_endian, Encoding::utf32_little_endian,
     Encoding::utf16_big_endian, Encoding::utf16_little_endian, Encoding::utf8});
/// In the order of Encoding.
constexpr std::array encoding_names{"UTF-8",        "UTF-16", "UTF-16",
                                    "Windows-1252", "UTF-32", "UTF-32"};

/// The size of `bytes` without an unfinished last character. `space` shows a unit's size and order.
std::size_t finished_size(std::string_view bytes, std::string_view space) {
    const std::size_t size = bytes.size() - bytes.size() % space.size();
    if (space.size() == 2 && size > 0 && (bytes[size - 2 + space.find('\0')] & 0xFC) == 0xD8) {
        return size - 2;
    }
    for (std::size_t tail = 1; space.size() == 1 && tail <= std::min<std::size_t>(size, 3);
         ++tail) {
        if (const auto ones = std::countl_one(static_cast<unsigned char>(bytes[size - tail]));
            ones != 1) {
            return std::cmp_greater(ones, tail) ? size - tail : size;
        }
    }
    return size;
}

/// Empty on failure. wxString would measure the text first, which takes iconv ten times as long,
/// and would assert on a code that is no character.
std::string converted(std::string_view bytes, const wxMBConv& converter) {
    std::wstring wide(bytes.size(), L'\0');
    std::size_t size = converter.ToWChar(wide.data(), wide.size(), bytes.data(), bytes.size());
    if (size == wxCONV_FAILED) {
        return {};
    }
    const wxCharBuffer buffer = wxMBConvUTF32().cWC2MB(wide.data(), size, &size);
    const std::u32string_view codes(reinterpret_cast<const char32_t*>(buffer.data()), size / 4);
    return codes.empty() || std::ranges::max(codes) > 0x10FFFF ? "" : to_utf8(codes);
}

} // namespace

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    held_ += bytes;
    if (converter_ || start(false)) {
        decode_held(finished_size(held_, space_), text);
    }
}

void TextDecoder::finish(std::string& text) {
    if (converter_ || start(true)) {
        decode_held(held_.size(), text);
    }
}

/// Refuses a document, and gives wxConvAuto the mark. False while there are too few bytes to tell.
bool TextDecoder::start(bool last) {
    for (const Signature& signature : signatures) {
        if (held_.starts_with(signature.bytes)) {
            throw TextError({signature.refusal});
        }
        if (!last && signature.bytes.starts_with(held_)) {
            return false;
        }
    }
    const std::string opening = held_.substr(0, 4) + (last ? "  " : "");
    const wxBOM mark = wxConvAuto::DetectBOM(opening.data(), opening.size());
    if (mark == wxBOM_Unknown) {
        return false;
    }
    std::size_t size = 0;
    if (mark != wxBOM_None) {
        wxConvAuto::GetBOMChars(mark, &size);
    }
    encoding_ = marked_encodings.at(static_cast<std::size_t>(mark));
    converter_ = std::make_shared<wxConvAuto>(wxFONTENCODING_CP1252);
    // The four bytes after the mark are text in every encoding.
    const std::string first_text = held_.substr(0, size).append("\0\1\1\0", 4);
    converter_->cMB2WC(first_text.data(), first_text.size(), nullptr);
    held_.erase(0, size);
    const wxCharBuffer space = converter_->cWC2MB(L" ", 1, &size);
    space_.assign(space.data(), size);
    return true;
}

void TextDecoder::decode_held(std::size_t size, std::string& text) {
    std::string_view block(held_.data(), size);
    if (space_.size() == 1) {
        refuse_zero_in(block); // This comes first, or a binary file would be called bad text.
    }
    if (!encoding_) {
        settle_on(block);
    }
    // UTF-8 needs only a check, and wxWidgets' own lets surrogates and overlong forms pass.
    std::string other;
    if (!converter_->IsUTF8()) {
        // wxConvAuto fails on bytes that end as if more were to come, so a space follows them.
        other = converted(std::string(block) + space_, *converter_);
        block = std::string_view(other).substr(0, other.size() - 1);
    }
    if (!encoding_ || ((converter_->IsUTF8() || !other.empty()) && is_valid_utf8(block))) {
        refuse_zero_in(block);
        count_lines(block);
        text += block;
        held_.erase(0, size);
        return;
    }
    // Again, a byte at a time, to reach the line at fault.
    if (!std::exchange(failed_, true)) {
        for (const char byte : std::exchange(held_, {})) {
            decode({&byte, 1}, text);
        }
    }
    throw TextError(
        {.kind = FileFault::Kind::bad_encoding,
         .line = line_,
         .name = encoding_names.at(static_cast<std::size_t>(encoding_.value_or(Encoding::utf8)))});
}

/// wxConvAuto would fall back at any bad byte, and garble the UTF-8 around it. So the first
/// character outside ASCII decides alone, and a later byte that disagrees is an error.
void TextDecoder::settle_on(std::string_view block) {
    const auto* first =
        std::find_if(block.begin(), block.end(), [](unsigned char byte) { return byte >= 0x80; });
    if (first != block.end()) {
        const int size = std::countl_one(static_cast<unsigned char>(*first));
        const std::string_view character =
            std::string_view(first, block.end()).substr(0, static_cast<std::size_t>(size));
        converter_->cMB2WC(is_valid_utf8(character) ? " " : "\xFF");
        encoding_ = converter_->IsUsingFallbackEncoding() ? Encoding::windows_1252 : Encoding::utf8;
    }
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
        throw TextError({.kind = FileFault::Kind::zero_byte, .line = line_});
    }
}

} // namespace parlor
