#pragma once

#include "model/audit/reading/csv/csv_header.h"
#include "model/audit/reading/export.h"

namespace parlor::audit {

/// Reads the rows below `header`, with the habits of the program that wrote it. Throws a Refusal.
[[nodiscard]] Export read_csv_export(CsvReader rows, CsvHeader header, const Progress& progress);

} // namespace parlor::audit
