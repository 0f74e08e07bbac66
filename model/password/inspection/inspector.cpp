#include "model/password/inspection/inspector.h"

#include "model/files/paths.h"
#include "model/text/unicode.h"

namespace parlor {

Inspector::Inspector(Policy policy, const std::optional<std::string>& breach_path)
    : checklist_(std::move(policy)) {
    if (breach_path) {
        breaches_.emplace(path_from_utf8(*breach_path));
    }
}

CheckResult Inspector::check(std::string_view password) {
    return checklist_.check(to_code_points(password),
                            breaches_ ? std::optional(breaches_->times_seen(password))
                                      : std::nullopt);
}

} // namespace parlor
