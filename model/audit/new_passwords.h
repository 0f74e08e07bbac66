#pragma once

#include "model/audit/listing/listing.h"

namespace parlor::audit {

struct NewPassword {
    std::string text;
    /// The site whose rules it meets; empty if none are known.
    std::string rules_of;
    /// Once it is, the site may have been given it.
    bool copied = false;
};

/// By the places of their accounts.
using NewPasswords = std::map<std::size_t, NewPassword>;

/// A PIN for a PIN. Otherwise by the user's own file of site rules, or else by the build's rules.
[[nodiscard]] NewPassword make_new_password(const Account& account, const std::string& rules_file);

/// The place of an account in another reading, even if its password has been changed since.
[[nodiscard]] std::optional<std::size_t> find_again(const Account& account, const Findings& others,
                                                    const NewPasswords& taken);

} // namespace parlor::audit
