#pragma once

#include "model/password/saving/password_settings.h"

namespace parlor {

/// A policy as the user names it, in the window or on the command line.
struct PolicyChoice {
    Policy::Kind kind = Policy::Kind::standard;
    /// The rules of a custom one. Its name is what the settings call the policy.
    NamedPolicy named{std::string(standard_policy_name)};

    [[nodiscard]] static PolicyChoice nist() {
        return {Policy::Kind::nist, {std::string(nist_policy_name)}};
    }
    [[nodiscard]] static PolicyChoice custom(NamedPolicy named) {
        return {Policy::Kind::custom, std::move(named)};
    }

    /// Throws PasswordError for a mistake in the rules. The policy may be one that cannot be met.
    [[nodiscard]] Policy resolve() const;
    bool operator==(const PolicyChoice&) const = default;
};

/// The user may set Standard's minimum length this low, and can only raise another policy's.
[[nodiscard]] int least_minimum(const Policy& policy);

} // namespace parlor
