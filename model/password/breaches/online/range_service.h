#pragma once

#include "model/password/breaches/online/http_client.h"

#include <functional>

namespace parlor {

struct RangeAddress {
    /// The five digits are added to its end.
    std::string url;
    std::string host;
};

/// Pwned Passwords' range service, or a mirror of it. Making one sends nothing.
struct RangeService {
    std::string url;
    std::function<std::unique_ptr<HttpClient>()> make_client = make_system_http_client;

    /// The one that PARLOR_RANGE_URL names, or else Have I Been Pwned's own.
    [[nodiscard]] static RangeService configured();

    /// Throws a RangeError unless `url` is https, or http to this computer.
    [[nodiscard]] RangeAddress address() const;
};

} // namespace parlor
