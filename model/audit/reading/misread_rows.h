#pragma once

#include "model/audit/reading/csv_header.h"
#include "model/audit/reading/export.h"

// A row can be valid CSV and still not be what its writer meant. Judging it would miss a password,
// and showing it could print one under another heading.
namespace parlor::audit {

/// Undoes the quotes that a spreadsheet puts around a whole row when it expects another delimiter.
void unwrap(CsvRow& row, const CsvHeader& header);

/// Empty if the row can be trusted. RoboForm's rows `may_be_wider` than its header.
[[nodiscard]] std::optional<Damage> damage_to(const CsvRow& row, const CsvHeader& header,
                                              bool may_be_wider);

} // namespace parlor::audit
