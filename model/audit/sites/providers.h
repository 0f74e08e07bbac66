#pragma once

#include "model/audit/sites/importance.h"

namespace parlor::audit {

/// From a short list of large providers of e-mail, identity and money.
[[nodiscard]] std::optional<Stake> stake_at_provider(std::string_view site);

} // namespace parlor::audit
