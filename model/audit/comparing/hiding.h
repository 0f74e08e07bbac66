#pragma once

#include "model/audit/comparing/accounts.h"

namespace parlor::audit {

/// Puts `hidden_text` in place of each name, user, folder and site that holds any password of the
/// export, so that no table or report can show one. A word such as "admin" that is itself a common
/// password gives nothing away, and stays.
void hide_passwords(std::vector<Account>& accounts, const Export& read, const Progress& progress);

} // namespace parlor::audit
