#pragma once

#include "model/audit/reading/csv_rows.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::audit {

/// What an export's column may hold.
enum class Field { name, address, user, password, folder, type, archived };

struct CsvHeader {
    /// Trimmed, in small letters.
    std::vector<std::string> names;
    CsvDialect dialect;
    /// Where its line starts in the text, and that line's number.
    std::size_t offset = 0;
    std::size_t line = 1;

    [[nodiscard]] bool has(std::string_view name) const;
    /// The columns to look in, best first.
    [[nodiscard]] std::vector<std::size_t> columns_of(Field field) const;
    /// Whether it has a column for the name, the address or the user.
    [[nodiscard]] bool names_accounts() const;
};

/// The first line that has a password column, which may lie below a title. Throws a Refusal for
/// Enpass, whose every row looks like one.
[[nodiscard]] std::optional<CsvHeader> find_header(std::string_view text);

} // namespace parlor::audit
