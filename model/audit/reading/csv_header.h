#pragma once

#include "model/audit/reading/csv_rows.h"

#include <map>
#include <optional>

namespace parlor::audit {

/// What an export's column may hold.
enum class Field { name, address, user, password, folder, type, archived };

class CsvHeader {
public:
    /// Reads any line as a header, by the delimiter that cuts it into most cells.
    explicit CsvHeader(std::string_view line);

    /// Trimmed, in small letters.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// Up to the last name that is not empty.
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] CsvDialect dialect() const { return dialect_; }
    [[nodiscard]] bool has(std::string_view name) const;
    /// The columns to look in, best first.
    [[nodiscard]] const std::vector<std::size_t>& columns_of(Field field) const;
    /// How many Fields have a column.
    [[nodiscard]] std::size_t fields() const { return columns_.size(); }
    /// Whether it has a column for the name, the address or the user.
    [[nodiscard]] bool names_accounts() const;
    [[nodiscard]] bool is_of_keepass() const;

private:
    std::vector<std::string> names_;
    std::size_t width_ = 0;
    CsvDialect dialect_;
    std::map<Field, std::vector<std::size_t>> columns_;
};

/// Reads past the first line that has a password column, which may lie below a title. Throws a
/// Refusal for Enpass, whose every row looks like one.
[[nodiscard]] std::optional<CsvHeader> read_header(CsvReader& reader);

/// If a line among the rows of `above` is the header of another export that was joined on.
[[nodiscard]] std::optional<CsvHeader> as_later_header(std::string_view line,
                                                       const CsvHeader& above);

} // namespace parlor::audit
