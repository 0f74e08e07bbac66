#pragma once

#include "model/audit/listing/listing.h"

// Accounts in words, for the window, the report and the command line. None quotes a password.
namespace parlor::audit {

/// An export's text, fit to show on one line: control characters are replaced, and what is past
/// `longest` characters is cut.
[[nodiscard]] std::string harmless(std::string_view text, std::size_t longest = 200);

/// For a sentence with a count.
[[nodiscard]] long long as_count(std::uint64_t count);
/// "a, b, c and 12 more"
[[nodiscard]] std::string list_of(std::size_t count,
                                  const std::function<std::string(std::size_t)>& item_at);

/// "shop.example (ann)"
[[nodiscard]] std::string describe_account(const Account& account);
/// The first twenty by name, and a count of the rest.
[[nodiscard]] std::string describe_accounts(const Findings& findings,
                                            const std::vector<std::size_t>& places);
[[nodiscard]] std::string describe_cell(const Findings& findings, std::size_t place, Column column);
/// A line for each reason.
[[nodiscard]] std::string describe_reasons(const Findings& findings, std::size_t place);

} // namespace parlor::audit
