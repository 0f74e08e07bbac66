#pragma once

#include "model/audit/reading/csv/column_names.h"
#include "model/audit/reading/csv/csv_rows.h"

#include <map>
#include <optional>

namespace parlor::audit {

class CsvHeader {
public:
    /// Reads any line as a header, by the delimiter that cuts it into most cells.
    explicit CsvHeader(std::string_view line);

    /// For a file that has none. Its rows may have any number of further cells.
    [[nodiscard]] static CsvHeader supplied(std::string_view line);

    /// Each is a `plain_column_name`.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// Those that Parlor knows, in their places, as one text.
    [[nodiscard]] std::string known_names() const;
    /// Up to the last name that is not empty.
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] CsvDialect dialect() const { return dialect_; }
    /// Takes a plain name.
    [[nodiscard]] bool has(std::string_view name) const;
    /// The columns to look in, best first.
    [[nodiscard]] const std::vector<std::size_t>& columns_of(Field field) const;
    /// How many Fields have a column.
    [[nodiscard]] std::size_t fields() const { return columns_.size(); }
    /// Whether it has a column for the name, the address or the user.
    [[nodiscard]] bool names_accounts() const;
    [[nodiscard]] bool is_of_keepass() const;
    [[nodiscard]] bool is_supplied() const { return is_supplied_; }

private:
    std::vector<std::string> names_;
    std::size_t width_ = 0;
    CsvDialect dialect_;
    bool is_supplied_ = false;
    std::map<Field, std::vector<std::size_t>> columns_;
};

/// Reads past the first line that has a password column, which may lie below a title. Throws a
/// Refusal for Enpass, whose every row looks like one.
[[nodiscard]] std::optional<CsvHeader> read_header(CsvReader& reader);

/// If a line among the rows of `above` is the header of another export that was joined on.
[[nodiscard]] std::optional<CsvHeader> as_later_header(std::string_view line,
                                                       const CsvHeader& above);

} // namespace parlor::audit
