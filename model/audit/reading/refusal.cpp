#include "model/audit/reading/refusal.h"

#include "model/text/unicode.h"

namespace parlor::audit {

void refuse_binary_formats(std::string_view bytes, std::string_view name) {
    const std::string small_name = ascii_lower_case(std::string(name));
    const bool zipped = bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
    if (bytes.starts_with("\x03\xD9\xA2\x9A")) {
        throw Refusal("it is a KeePass database (.kdbx), which is encrypted; open it in KeePass or "
                      "KeePassXC and export it as CSV");
    }
    if (zipped && small_name.ends_with(".1pux")) {
        throw Refusal("it is 1Password's 1PUX archive; export again, and choose CSV");
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0") ||
        (zipped && (small_name.ends_with(".xlsx") || small_name.ends_with(".ods")))) {
        throw Refusal("it is a spreadsheet's own file; save it as CSV first");
    }
    if (zipped) {
        throw Refusal("it is a ZIP archive; unpack it and open the CSV file of passwords inside, "
                      "or export again as CSV");
    }
    if (bytes.starts_with("SQLite format 3")) {
        throw Refusal("it is a program's own database; export the passwords from it as CSV");
    }
}

void refuse_unknown_text(std::string_view text) {
    const std::string_view start = text.substr(0, 1024);
    if (text.empty()) {
        throw Refusal("it is empty");
    }
    if (start.find("<KeePassFile") != std::string_view::npos) {
        throw Refusal("it is KeePass XML; export again, and choose CSV");
    }
    if (start.starts_with('<')) {
        throw Refusal("it is XML or HTML; export again, and choose CSV");
    }
    if (start.starts_with("-----BEGIN PGP")) {
        throw Refusal("it is encrypted with PGP; export again, and choose CSV");
    }
    throw Refusal("it has no header with a column named \"password\"; export the passwords as CSV, "
                  "or give the password checker a plain list");
}

void refuse_enpass() {
    throw Refusal("it is an Enpass export, which has no fixed columns; import it into another "
                  "manager, such as Bitwarden, and export that as CSV");
}

} // namespace parlor::audit
