#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::audit {

/// What an entry's address says of where its account is. It holds no path, query or credentials.
struct Address {
    /// In small letters. For an app, its name backwards: com.example.app is app.example.com.
    std::string host;
    /// The registrable domain, or else the host.
    std::string site;
    /// "https://www.example.com:8443/". Empty unless the scheme is http, https or missing.
    std::string home_page;
    /// On a local network.
    bool local = false;
    bool is_app = false;
};

/// Empty if there is no host in it, or only a browser's own app.
[[nodiscard]] std::optional<Address> read_address(std::string_view text);

/// For comparing and searching, in any alphabet.
[[nodiscard]] std::string in_small_letters(std::string_view text);

} // namespace parlor::audit
