#pragma once

#include "model/audit/reading/csv/csv_header.h"
#include "model/audit/reading/export.h"

// A row can be valid CSV and still not be what its writer meant. Judging it would miss a password,
// and showing it could print one under another heading.
namespace parlor::audit {

/// What a row has beyond the header's last column. Even an empty cell there usually means that a
/// comma has cut another cell in two.
enum class ExtraCells { none, empty, filled };
[[nodiscard]] ExtraCells extra_cells_of(const CsvRow& row, const CsvHeader& header);

/// Whether the rows that come next all have more cells than the header, as some programs write.
[[nodiscard]] bool ends_rows_with_delimiter(CsvReader rows, const CsvHeader& header);

[[nodiscard]] bool is_user_or_address(std::string_view cell);

/// Undoes the quotes that a spreadsheet puts around a whole row when it expects another delimiter.
void unwrap(CsvRow& row, const CsvHeader& header);

/// Empty if the row can be trusted.
[[nodiscard]] std::optional<Damage> damage_to(const CsvRow& row, const CsvHeader& header,
                                              ExtraCells allowed);

} // namespace parlor::audit
