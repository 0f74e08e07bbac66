#pragma once

#include "model/audit/listing/listing.h"

#include <functional>

namespace parlor::audit {

/// CSV with a row for each account that is not left out, worst first, and no password.
[[nodiscard]] std::string report_of(const Findings& findings, const SiteDirectory& sites,
                                    const std::function<Marks(std::size_t place)>& marks_of);

} // namespace parlor::audit
