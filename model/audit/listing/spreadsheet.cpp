#include "model/audit/listing/spreadsheet.h"

#include "model/audit/audit_error.h"
#include "model/files/paths.h"
#include "model/text/unicode.h"

#include <csv.h>

namespace parlor::audit {
namespace {

/// Where the list separator is a semicolon, a spreadsheet starts a new cell after one, whatever the
/// quotes say. So a formula is disarmed there too.
std::string without_formulas(const std::string& cell) {
    constexpr std::u32string_view formula_starts = U"=+-@＝＋－＠";
    constexpr std::u32string_view cell_breaks = U";\t\r\n";
    std::u32string safe;
    bool at_start = true;
    for (const char32_t character : to_code_points(cell)) {
        if (at_start && formula_starts.find(character) != std::u32string_view::npos) {
            safe += '\'';
        }
        safe += character;
        at_start = cell_breaks.find(character) != std::u32string_view::npos ||
                   (at_start && (is_white_space(character) || character == '"'));
    }
    return to_utf8(safe);
}

} // namespace

std::string spreadsheet_line(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const std::string safe = without_formulas(cell);
        std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
        csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
        line.append(line.empty() ? "" : ",").append(quoted);
    }
    return line + "\r\n";
}

void refuse_to_replace_input(const std::filesystem::path& read,
                             const std::filesystem::path& report) {
    if (std::error_code ignored; equivalent(read, report, ignored)) {
        throw AuditError(FileAction::save, path_to_utf8(report),
                         Refusal(Refusal::Cause::is_an_input));
    }
}

} // namespace parlor::audit
