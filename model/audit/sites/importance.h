#pragma once

#include "model/audit/reading/export.h"
#include "model/audit/sites/address.h"

#include <set>

namespace parlor::audit {

/// What a thief would gain by an account, the worst first. E-mail resets all the other passwords.
enum class Stake { email, identity, money };

/// As the command line prints it: "email".
[[nodiscard]] std::string_view stake_name(Stake stake);

/// Knows which accounts matter most: by their providers, by the domains of the export's own e-mail
/// addresses, and by words such as "bank".
class Importance {
public:
    explicit Importance(const std::vector<Entry>& entries);

    /// `name` is an entry's. Either may be empty.
    [[nodiscard]] std::optional<Stake> stake_of(const Address& address,
                                                std::string_view name) const;

private:
    std::set<std::string, std::less<>> mail_sites_;
};

} // namespace parlor::audit
