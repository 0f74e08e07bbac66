#pragma once

#include "model/audit/session/saved_marks.h"

// The audit as a whole in words, for the window and the command line.
namespace parlor::audit {

[[nodiscard]] std::string describe_need(const Findings& findings, const Tally& tally);
/// "3 breached"
[[nodiscard]] std::string describe_count(Filter filter, std::size_t count);
/// "chrome.csv (120), logins.csv (60)"
[[nodiscard]] std::string describe_sources(const Findings& findings);

// Each of these is empty if there is nothing to say.
[[nodiscard]] std::string describe_breach_check(const Findings& findings,
                                                bool breach_file_failed = false);
/// On what was not judged, set apart or skipped.
[[nodiscard]] std::string describe_remarks(const Findings& findings, const Tally& tally);
/// Of an export that a newer one from the same program disagrees with.
[[nodiscard]] std::string describe_outdated(const Findings& findings);
[[nodiscard]] std::string describe_outcomes(const Outcomes& outcomes);

} // namespace parlor::audit
