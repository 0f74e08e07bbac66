#pragma once

#include "model/audit/listing/listing.h"

// Findings in words, for the window, the report and the command line. None quotes a password.
namespace parlor::audit {

/// An export's text, fit to show on one line: control characters are replaced, and what is past
/// `longest` characters is cut.
[[nodiscard]] std::string harmless(std::string_view text, std::size_t longest = 200);

[[nodiscard]] std::string describe_need(const Findings& findings, const Tally& tally);
/// "3 breached"
[[nodiscard]] std::string describe_count(Filter filter, std::size_t count);
/// Sentences on what was not checked or judged, set apart or skipped; may be empty.
[[nodiscard]] std::string describe_remarks(const Findings& findings, const Tally& tally,
                                           bool breach_file_failed = false);

/// "shop.example (ann)"
[[nodiscard]] std::string describe_account(const Account& account);
/// The first twenty by name, and a count of the rest.
[[nodiscard]] std::string describe_accounts(const Findings& findings,
                                            const std::vector<std::size_t>& places);
[[nodiscard]] std::string describe_cell(const Findings& findings, std::size_t place, Column column);
/// A line for each reason.
[[nodiscard]] std::string describe_reasons(const Findings& findings, std::size_t place);

} // namespace parlor::audit
