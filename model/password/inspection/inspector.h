#pragma once

#include "model/password/breaches/breach_list.h"
#include "model/password/checklist.h"

namespace parlor {

/// Checks one password, or a list of them, against a policy and any breach file.
/// A breach file that cannot be searched throws a FileError.
class Inspector {
public:
    Inspector(Policy policy, const std::optional<std::string>& breach_path);

    [[nodiscard]] const Checklist& checklist() const { return checklist_; }
    [[nodiscard]] CheckResult check(std::string_view password);

private:
    Checklist checklist_;
    std::optional<BreachList> breaches_;
};

} // namespace parlor
