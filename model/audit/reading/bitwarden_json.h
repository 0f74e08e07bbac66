#pragma once

#include "model/audit/reading/export.h"

namespace parlor::audit {

/// Throws a Refusal for any other JSON, and for Bitwarden's encrypted forms.
[[nodiscard]] Export read_bitwarden_json(std::string_view text, const Progress& progress);

} // namespace parlor::audit
