#pragma once

#include "model/audit/sites/address.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::audit {

/// What Apple's password-manager-resources know of sites. It starts knowing nothing.
/// Each `add` throws a std::exception for JSON of another shape.
class SiteDirectory {
public:
    /// With whichever of those files this build carries.
    [[nodiscard]] static SiteDirectory carried();

    /// The text of shared-credentials.json, or of its historical twin.
    void add_shared_accounts(std::string_view json);
    /// The text of change-password-URLs.json.
    void add_change_pages(std::string_view json);

    /// The same number for all hosts that share their accounts.
    [[nodiscard]] std::optional<int> family_of(std::string_view host) const;
    /// The site's change-password page where that is known, and else its home page. It is http or
    /// https, or empty.
    [[nodiscard]] std::string page_of(const Address& address) const;

private:
    std::map<std::string, int, std::less<>> families_;
    int last_family_ = 0;
    std::map<std::string, std::string, std::less<>> change_pages_;
};

} // namespace parlor::audit
