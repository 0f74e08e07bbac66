#pragma once

#include "model/audit/findings.h"

namespace parlor::cli {

/// The summary and a table of the accounts that have a problem. As JSON, every account, with the
/// summary on standard error.
void print_findings(const audit::Findings& findings, const audit::Tally& tally, bool json);

} // namespace parlor::cli
