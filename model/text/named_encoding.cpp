#include "model/text/named_encoding.h"

#include <wx/strconv.h>
#include <wx/string.h>

namespace parlor {

std::optional<std::string> convert_from(const std::string& encoding, std::string_view bytes) {
    const wxCSConv converter(wxString::FromUTF8(encoding));
    const wxString text =
        converter.IsOk() ? wxString(bytes.data(), converter, bytes.size()) : wxString();
    return text.empty() ? std::nullopt : std::optional(text.utf8_string());
}

} // namespace parlor
