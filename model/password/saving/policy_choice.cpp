#include "model/password/saving/policy_choice.h"

#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

namespace parlor {

Policy PolicyChoice::resolve() const {
    if (kind != Policy::Kind::custom) {
        return kind == Policy::Kind::nist ? nist_policy() : standard_policy(usual_standard_minimum);
    }
    Policy policy = read_rules(named.rules);
    policy.forbidden = to_code_points(named.forbidden);
    policy.company = named.company;
    return policy;
}

int least_minimum(const Policy& policy) {
    return policy.kind == Policy::Kind::standard ? least_standard_minimum : policy.min_length;
}

} // namespace parlor
