#pragma once

#include <stdexcept>
#include <string>

namespace parlor {

struct RangeFault {
    enum class Kind {
        // Of PARLOR_RANGE_URL.
        bad_address,
        plain_http,
        // Of the connection.
        no_library,
        unknown_host,
        no_connection,
        time_out,
        certificate,
        no_encryption,
        // Of the reply.
        redirect,
        status,
        empty,
        cut,
        oversized,
        malformed,
        other
    };

    Kind kind;
    /// The HTTP status, or the system's error number for `other`.
    int code = 0;
};

/// Why the online service gave no answer for some passwords.
class RangeError : public std::runtime_error {
public:
    explicit RangeError(RangeFault fault, const std::string& host = {})
        : std::runtime_error(host), fault_(fault) {}

    [[nodiscard]] RangeFault fault() const { return fault_; }
    /// Empty if the fault lies in the address.
    [[nodiscard]] std::string host() const { return what(); }

private:
    RangeFault fault_;
};

} // namespace parlor
