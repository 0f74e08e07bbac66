#pragma once

#include <string_view>

// Apple's lists of sites, from github.com/apple/password-manager-resources. Each is the JSON text
// of that file, and is empty if the build could not get it. The last two come only with --data.
namespace parlor::carried {

/// password-rules.json
[[nodiscard]] std::string_view password_rules();
/// shared-credentials.json
[[nodiscard]] std::string_view shared_credentials();
/// shared-credentials-historical.json
[[nodiscard]] std::string_view shared_credentials_historical();
/// change-password-URLs.json
[[nodiscard]] std::string_view change_password_urls();

} // namespace parlor::carried
