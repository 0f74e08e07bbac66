#pragma once

#include "model/text/unicode.h"

#include <wx/string.h>

#include <filesystem>

// wxString's own narrow conversions use the locale's encoding, and fail by giving nothing.
namespace parlor {

[[nodiscard]] inline wxString to_wx(std::string_view text) {
    const wxString converted = wxString::FromUTF8(text.data(), text.size());
    // A file name need not be UTF-8, and a message that holds one must still be shown.
    return converted.empty() ? wxString::FromUTF8(to_utf8(to_code_points(text))) : converted;
}

[[nodiscard]] inline std::string from_wx(const wxString& text) {
    return text.utf8_string();
}

/// A name on Linux is any bytes. wxWidgets keeps those that are not text as private characters,
/// which only these two conversions know. In a message, use to_wx.
[[nodiscard]] inline wxString to_wx_path(const std::filesystem::path& path) {
    return {path.c_str(), *wxConvFileName};
}

[[nodiscard]] inline std::filesystem::path to_path(const wxString& path) {
    return static_cast<const std::filesystem::path::value_type*>(path.fn_str());
}

} // namespace parlor
