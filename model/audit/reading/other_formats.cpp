#include "model/audit/reading/other_formats.h"

#include "model/audit/reading/archive.h"
#include "model/text/unicode.h"

namespace parlor::audit {

void refuse_binary_formats(std::string_view bytes, std::string_view name) {
    using enum Refusal::Cause;
    const std::string small_name = ascii_lower_case(std::string(name));
    if (bytes.starts_with("\x03\xD9\xA2\x9A")) {
        throw Refusal(keepass_database);
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0") ||
        (is_zip(bytes) && (small_name.ends_with(".xlsx") || small_name.ends_with(".ods")))) {
        throw Refusal(spreadsheet);
    }
    if (bytes.starts_with("SQLite format 3")) {
        throw Refusal(database);
    }
}

void refuse_unknown_text(std::string_view text) {
    using enum Refusal::Cause;
    if (text.empty()) {
        throw Refusal(empty);
    }
    if (text.substr(0, 1024).find("<KeePassFile") != std::string_view::npos) {
        throw Refusal(keepass_xml);
    }
    if (text.starts_with('<')) {
        throw Refusal(other_xml);
    }
    throw Refusal(text.starts_with("-----BEGIN PGP") ? encrypted_with_pgp : no_header);
}

} // namespace parlor::audit
