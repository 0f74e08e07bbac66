#pragma once

#include "model/password/breaches/breach_line.h"
#include "model/password/breaches/online/http_client.h"

#include <variant>
#include <vector>

namespace parlor {

/// How many digits of a hash are sent. The lines of the reply hold the others.
inline constexpr std::size_t range_digits = 5;

/// The lines of a sound reply, of which there is at least one, or else what is wrong with it.
[[nodiscard]] std::variant<std::vector<BreachLine>, RangeFault> read_range(const HttpReply& reply);

} // namespace parlor
