#include "model/text/named_encoding.h"

#include <wx/convauto.h>
#include <wx/strconv.h>
#include <wx/string.h>

namespace parlor {

std::optional<std::string> convert_from(const std::string& encoding, std::string_view bytes) {
    const wxCSConv converter(wxString::FromUTF8(encoding));
    const wxString text =
        converter.IsOk() ? wxString(bytes.data(), converter, bytes.size()) : wxString();
    return text.empty() ? std::nullopt : std::optional(text.utf8_string());
}

FileEncoding encoding_marked_in(std::string_view bytes) {
    switch (wxConvAuto::DetectBOM(bytes.data(), bytes.size())) {
    case wxBOM_UTF8:
        return {"UTF-8", true};
    case wxBOM_UTF16LE:
        return {"UTF-16LE", true};
    case wxBOM_UTF16BE:
        return {"UTF-16BE", true};
    case wxBOM_UTF32LE:
        return {"UTF-32LE", true};
    case wxBOM_UTF32BE:
        return {"UTF-32BE", true};
    default:
        return {};
    }
}

std::optional<std::string> encode_as(const FileEncoding& encoding, const std::string& text) {
    if (encoding.name.empty()) {
        return std::nullopt;
    }
    const std::string marked = (encoding.has_mark ? "\uFEFF" : "") + text;
    const wxCharBuffer buffer =
        wxString::FromUTF8(marked).mb_str(wxCSConv(wxString::FromUTF8(encoding.name)));
    const std::string bytes(buffer.data(), buffer.length());
    // Windows may put a look-alike for a missing character, and report no error.
    return convert_from(encoding.name, bytes) == marked ? std::optional(bytes) : std::nullopt;
}

} // namespace parlor
