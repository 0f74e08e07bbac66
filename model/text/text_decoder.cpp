#include "model/text/text_decoder.h"

#include "model/text/unicode.h"

#include <wx/convauto.h>
#include <wx/string.h>

#include <algorithm>
#include <array>

namespace parlor {
namespace {

/// How the files begin that people most often take for text.
constexpr auto signatures = std::to_array<std::pair<std::string_view, FileFault::Kind>>({
    {"PK\3\4", FileFault::Kind::zipped_document},
    {"\xD0\xCF\x11\xE0", FileFault::Kind::office_document},
    {"{\\rtf1", FileFault::Kind::rich_text},
    {"%PDF-", FileFault::Kind::pdf},
    {"\x89PNG", FileFault::Kind::picture},
    {"\xFF\xD8\xFF", FileFault::Kind::picture},
});
constexpr std::size_t opening_size = 8;
/// A longer line is cut between two characters, so that it cannot fill the memory.
constexpr std::size_t longest_held_line = 64 * 1024;

/// How much of `bytes` can be converted without waiting for more.
std::size_t ready_size(std::string_view bytes, wxBOM mark) {
    if (mark == wxBOM_UTF32BE || mark == wxBOM_UTF32LE) {
        return bytes.size() / 4 * 4;
    }
    if (mark == wxBOM_UTF16BE || mark == wxBOM_UTF16LE) {
        const std::size_t size = bytes.size() / 2 * 2;
        const bool splits_a_pair =
            size > 0 && (bytes[size - (mark == wxBOM_UTF16BE ? 2 : 1)] & 0xFC) == 0xD8;
        return splits_a_pair ? size - 2 : size;
    }
    std::size_t size = bytes.find_last_of("\r\n") + 1;
    if (bytes.size() - size > longest_held_line) {
        for (size = bytes.size() - 4;
             size + 1 < bytes.size() && is_continuation_byte(bytes[size]);) {
            ++size;
        }
    }
    return size;
}

/// wxString would measure the text first, which takes iconv ten times as long.
std::string to_utf8_by(const wxMBConv& converter, std::string_view bytes) {
    std::wstring wide(bytes.size(), L'\0');
    const std::size_t size =
        converter.ToWChar(wide.data(), wide.size(), bytes.data(), bytes.size());
    const auto is_no_character = [](char32_t unit) { return unit > 0x10FFFF; };
    if (size == wxCONV_FAILED || std::ranges::any_of(wide, is_no_character)) {
        throw TextError(FileFault::Kind::not_text);
    }
    std::string text = wxString(wide.data(), size).utf8_string();
    // On Windows, half of a surrogate pair is only found here.
    if (text.empty() && size > 0) {
        throw TextError(FileFault::Kind::not_text);
    }
    return text;
}

} // namespace

TextDecoder::TextDecoder() : converter_(std::make_shared<wxConvAuto>(wxFONTENCODING_CP1252)) {}

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    opening_ += bytes.substr(0, opening_size - opening_.size());
    for (const auto& [signature, kind] : signatures) {
        if (opening_.starts_with(signature)) {
            throw TextError(kind);
        }
    }
    held_ += bytes;
    const wxBOM mark = wxConvAuto::DetectBOM(opening_.data(), opening_.size());
    // wxConvAuto fails on a byte-order mark with nothing after it.
    if (mark == wxBOM_None || opening_.size() == opening_size) {
        convert(ready_size(held_, mark), text);
    }
}

void TextDecoder::finish(std::string& text) {
    // Notepad saves an empty text as a mark alone.
    if (opening_ != "\xEF\xBB\xBF" && opening_ != "\xFF\xFE" && opening_ != "\xFE\xFF") {
        convert(held_.size(), text);
    }
}

bool TextDecoder::assumes_windows_1252() const {
    return converter_->IsUsingFallbackEncoding();
}

void TextDecoder::convert(std::size_t size, std::string& text) {
    if (size == 0) {
        return;
    }
    std::string_view block(held_.data(), size);
    std::string converted;
    const bool may_be_utf8 = converter_->GetBOM() == wxBOM_Unknown || converter_->IsUTF8();
    const bool is_utf8 = may_be_utf8 && check_utf8(block);
    // Long texts are mostly UTF-8 already, and checking that is much faster than converting.
    if (!is_utf8 || !converter_->IsUTF8()) {
        block = converted = to_utf8_by(*converter_, block);
        if (!is_valid_utf8(block)) {
            throw TextError(FileFault::Kind::not_text);
        }
    }
    if (block.find('\0') != std::string_view::npos) {
        throw TextError(FileFault::Kind::not_text);
    }
    text += block;
    held_.erase(0, size);
}

/// One stray byte would make wxConvAuto misread all the UTF-8 around it, and a password with it.
bool TextDecoder::check_utf8(std::string_view block) {
    const std::string_view valid = valid_utf8_start(block);
    has_utf8_letters_ = has_utf8_letters_ || std::ranges::any_of(valid, is_continuation_byte);
    for (auto at = valid.find('\n'); at != valid.npos; at = valid.find('\n', at + 1)) {
        ++line_;
    }
    if (valid.size() < block.size() && has_utf8_letters_ && block.find('\0') == block.npos) {
        throw TextError(FileFault::Kind::broken_utf8, line_);
    }
    return valid.size() == block.size();
}

} // namespace parlor
