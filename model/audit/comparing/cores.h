#pragma once

#include "model/audit/comparing/similar.h"

namespace parlor::audit {

/// What is left of a password once case, leet, the site's name, and digits and marks at its ends
/// are set aside. Leet and names can be read in several ways, so there are several.
struct Cores {
    /// From the first letter to the last.
    std::vector<std::string> plain;
    /// With some of the digits and marks around that read as leet: "$ecret", "hell0". These must
    /// match only a plain core, or "cat12" and "cat19" would meet in "cati".
    std::vector<std::string> stretched;
};

[[nodiscard]] Cores cores_of(const ComparedPassword& password);

} // namespace parlor::audit
