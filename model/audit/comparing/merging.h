#pragma once

#include "model/audit/comparing/accounts.h"
#include "model/audit/sites/site_directory.h"

namespace parlor::audit {

/// Makes one account of the entries that have the same site, user and password. The accounts are
/// in the order of their first entries, with nothing judged yet.
[[nodiscard]] std::vector<Account> merge_entries(const Export& read, const SiteDirectory& sites,
                                                 const Progress& progress = ignore_progress);

} // namespace parlor::audit
