#pragma once

#include "model/audit/reading/export.h"

namespace parlor::audit {

/// Reads the JSON of Bitwarden, 1Password or Proton Pass. Throws a Refusal for any other.
[[nodiscard]] Export read_json_export(std::string_view text, const Progress& progress);

} // namespace parlor::audit
