#pragma once

#include "model/password/breaches/online/range_error.h"

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

namespace parlor {

inline constexpr std::chrono::seconds longest_request{15};
/// A real reply has about 80 KB.
inline constexpr std::size_t largest_reply = std::size_t{1024} * 1024;
/// With this, the size of a reply does not tell an onlooker which range was asked for.
inline constexpr const char* padding_header = "Add-Padding: true";

struct HttpReply {
    /// Set if no whole reply came.
    std::optional<RangeFault> fault;
    int status = 0;
    /// 0 if the server named no time.
    std::chrono::seconds retry_after{0};
    std::string body;
    /// The client could not tell whether the body ended or was cut off.
    bool end_is_unchecked = false;
};

/// One connection to one host, which is kept open between requests. It verifies the certificate,
/// sends no cookie, follows no redirect and writes nothing to disk. HTTPS goes through the system's
/// proxy. Plain HTTP is for this computer alone, so it never does.
class HttpClient {
public:
    virtual ~HttpClient() = default;

    /// Returns soon after a stop is requested, with a fault.
    [[nodiscard]] virtual HttpReply get(const std::string& url, std::stop_token stop) = 0;
};

/// With libcurl on Linux, and WinHTTP on Windows.
[[nodiscard]] std::unique_ptr<HttpClient> make_system_http_client();

} // namespace parlor
