#pragma once

#include "model/audit/comparing/accounts.h"
#include "model/password/breaches/breach_source.h"

// What can be said of each account by itself.
namespace parlor::audit {

/// No more of a password or a name than could matter, so that a huge one costs no time.
[[nodiscard]] std::u32string start_of(std::string_view text, std::size_t length);

/// Sets `times_breached` where the source has an answer.
void look_up_breaches(std::vector<Account>& accounts, BreachSource& breaches,
                      const Progress& progress);

/// Rates every password, on all cores, and holds it to the policy if there is one.
void judge_accounts(std::vector<Account>& accounts, const std::optional<Policy>& policy,
                    const Progress& progress);

} // namespace parlor::audit
