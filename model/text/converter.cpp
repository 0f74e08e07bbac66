#include "model/text/converter.h"

#include <utf8proc.h>
#include <wx/convauto.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <mutex>

namespace parlor {
namespace {

constexpr std::size_t largest_piece = 4096;

bool is_character(std::uint32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

} // namespace

Converter::Converter(std::string_view opening)
    : converter_(std::make_unique<wxConvAuto>(wxFONTENCODING_CP1252)) {
    // wxWidgets looks up Windows-1252 through a cache that has no lock.
    static std::mutex lookup;
    const std::lock_guard lock(lookup);
    // wxConvAuto settles at its first text. These four bytes are text in every encoding.
    const std::string first_text = std::string(opening).append("\0\1\1\0", 4);
    converter_->cMB2WC(first_text.data(), first_text.size(), nullptr);
    if (converter_->IsUsingFallbackEncoding()) {
        for (int byte = 0; byte <= 0xFF; ++byte) {
            convert_whole(std::string(1, static_cast<char>(byte)), by_byte_.emplace_back());
        }
    }
}

Converter::~Converter() = default;

std::optional<std::string_view> Converter::mark_of(std::string_view start) {
    const wxBOM mark = wxConvAuto::DetectBOM(start.data(), start.size());
    if (mark == wxBOM_Unknown) {
        return std::nullopt;
    }
    std::size_t size = 0;
    const char* bytes = mark == wxBOM_None ? "" : wxConvAuto::GetBOMChars(mark, &size);
    return std::string_view(bytes, size);
}

Encoding Converter::encoding() const {
    switch (converter_->GetEncoding()) {
    case wxFONTENCODING_UTF8:
        return Encoding::utf8;
    case wxFONTENCODING_UTF16LE:
        return Encoding::utf16_little_endian;
    case wxFONTENCODING_UTF16BE:
        return Encoding::utf16_big_endian;
    case wxFONTENCODING_UTF32LE:
        return Encoding::utf32_little_endian;
    case wxFONTENCODING_UTF32BE:
        return Encoding::utf32_big_endian;
    default:
        return Encoding::windows_1252;
    }
}

std::size_t Converter::convert(std::string_view bytes, std::string& text) const {
    switch (encoding()) {
    case Encoding::utf8: {
        // This needs only a check, and wxWidgets' own lets surrogates and overlong forms through.
        const std::size_t size = leading_utf8(bytes);
        text.append(bytes, 0, size);
        return size;
    }
    case Encoding::windows_1252:
        return convert_by_byte(bytes, text);
    default:
        return convert_by_piece(bytes, text);
    }
}

std::size_t Converter::convert_by_byte(std::string_view bytes, std::string& text) const {
    for (std::size_t used = 0;; ++used) {
        const std::size_t ascii = leading_ascii(bytes.substr(used));
        text.append(bytes, used, ascii);
        used += ascii;
        if (used == bytes.size() || by_byte_[static_cast<unsigned char>(bytes[used])].empty()) {
            return used;
        }
        text += by_byte_[static_cast<unsigned char>(bytes[used])];
    }
}

/// wxWidgets converts all or nothing, so ever smaller pieces find where the good bytes end.
std::size_t Converter::convert_by_piece(std::string_view bytes, std::string& text) const {
    std::size_t used = 0;
    for (std::string_view piece = bytes.substr(0, largest_piece); !piece.empty();) {
        if (convert_whole(piece, text)) {
            used += piece.size();
            piece = bytes.substr(used, largest_piece);
        } else {
            piece = piece.substr(0, std::bit_floor(piece.size() - 1));
        }
    }
    return used;
}

bool Converter::convert_whole(std::string_view piece, std::string& text) const {
    // Each of these is filled before it is read, and has room for a final zero.
    std::array<wchar_t, largest_piece + 1> wide;
    std::array<utf8proc_int32_t, largest_piece + 1> codes;
    const std::size_t units =
        converter_->ToWChar(wide.data(), largest_piece, piece.data(), piece.size());
    if (units == wxCONV_FAILED) {
        return false;
    }
    // wxWidgets would assert on a code that is no character, so utf8proc encodes them.
    char* const buffer = reinterpret_cast<char*>(codes.data());
    const std::size_t size = wxMBConvUTF32().FromWChar(buffer, sizeof codes, wide.data(), units);
    const auto count = static_cast<utf8proc_ssize_t>(size / sizeof codes[0]);
    if (size == wxCONV_FAILED || !std::all_of(codes.data(), codes.data() + count, is_character)) {
        return false;
    }
    text.append(buffer, static_cast<std::size_t>(utf8proc_reencode(codes.data(), count, {})));
    return true;
}

std::size_t leading_ascii(std::string_view bytes) {
    std::size_t size = 0;
    for (std::uint64_t eight = 0; size + 8 <= bytes.size(); size += 8) {
        std::memcpy(&eight, bytes.data() + size, 8);
        if ((eight & 0x8080'8080'8080'8080) != 0) {
            break;
        }
    }
    while (size < bytes.size() && static_cast<unsigned char>(bytes[size]) < 0x80) {
        ++size;
    }
    return size;
}

std::size_t leading_utf8(std::string_view bytes) {
    std::string_view rest = bytes;
    for (utf8proc_ssize_t size = 0; size >= 0 && !rest.empty();) {
        rest.remove_prefix(static_cast<std::size_t>(size));
        rest.remove_prefix(leading_ascii(rest));
        utf8proc_int32_t code = 0;
        size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                static_cast<utf8proc_ssize_t>(rest.size()), &code);
    }
    return bytes.size() - rest.size();
}

} // namespace parlor
