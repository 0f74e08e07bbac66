#include "model/password/policy/policy.h"

#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor {

bool Requirement::met_by(std::u32string_view password) const {
    int missing = count;
    for (std::size_t index = 0; index < password.size() && missing > 0; ++index) {
        missing -= characters.contains(password[index]) ? 1 : 0;
    }
    return missing <= 0;
}

bool RunLimits::met_by(std::u32string_view password) const {
    if (!any()) {
        return true;
    }
    RunStep last_step = RunStep::unrelated;
    int length = 1;
    for (std::size_t index = 1; index < password.size(); ++index) {
        const RunStep step = run_step(password[index - 1], password[index]);
        length = step == last_step ? length + 1 : 2;
        last_step = step;
        const auto& limit = step == RunStep::same ? repeating : sequential;
        if (step != RunStep::unrelated && limit && length > *limit) {
            return false;
        }
    }
    return true;
}

RunStep run_step(char32_t before, char32_t after) {
    if (before == after) {
        return RunStep::same;
    }
    const char32_t low = std::min(before, after);
    const bool has_successor =
        (low >= U'a' && low < U'z') || (low >= U'A' && low < U'Z') || (low >= U'0' && low < U'9');
    if (std::max(before, after) != low + 1 || !has_successor) {
        return RunStep::unrelated;
    }
    return before < after ? RunStep::rising : RunStep::falling;
}

bool Policy::allows(char32_t character) const {
    return allowed.contains(character) && forbidden.find(character) == std::u32string::npos &&
           !(kind == Kind::standard && is_white_space(character));
}

CharacterSet Policy::usable() const {
    return allowed - CharacterSet(to_utf8(forbidden));
}

Policy standard_policy(int min_length) {
    return {.kind = Policy::Kind::standard,
            .min_length = min_length,
            .required = {{CharacterSet::upper()},
                         {CharacterSet::lower()},
                         {CharacterSet::digit()},
                         {CharacterSet::special() - CharacterSet::space()}},
            .allowed = CharacterSet::unicode() - CharacterSet::space()};
}

Policy nist_policy() {
    return {.kind = Policy::Kind::nist, .min_length = 15, .allowed = CharacterSet::unicode()};
}

long long password_length(const Policy& policy, std::u32string_view password) {
    // Composing cannot bring more than this within the limit.
    const bool compose =
        policy.kind == Policy::Kind::nist && std::ssize(password) <= 4 * longest_password;
    return compose ? std::ssize(composed(password)) : std::ssize(password);
}

} // namespace parlor
