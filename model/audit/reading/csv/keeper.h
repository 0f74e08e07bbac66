#pragma once

#include "model/audit/reading/csv/csv_header.h"

namespace parlor::audit {

/// Keeper writes no header. If the first rows are in its order, this is the one that fits them.
[[nodiscard]] std::optional<CsvHeader> keeper_header_for(std::string_view text);

} // namespace parlor::audit
