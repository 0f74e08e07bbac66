#pragma once

#include "model/password/policy/policy.h"
#include "model/password/strength/strength.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace parlor {

enum class PasswordRule {
    min_length,
    max_length,
    upper,
    lower,
    digit,
    special,
    required,
    space,
    not_allowed,
    run,
    common,
    breached,
    classes,
    banned,
    verdict
};

/// As the command line prints it: "min-length".
[[nodiscard]] std::string_view rule_name(PasswordRule rule);

enum class Mark { met, failed, not_checked };

/// One line of a policy's checklist.
struct Criterion {
    PasswordRule rule;
    /// False for what holds under the policy without being one of its own criteria.
    bool listed = true;
    /// For a line that comes from one of the policy's requirements.
    Requirement requirement;
};

/// All that a check finds out. None of it quotes the password.
struct CheckResult {
    long long length = 0;
    Strength strength;
    /// Empty when breaches were not checked.
    std::optional<std::uint64_t> times_breached;
    /// One for each criterion.
    std::vector<Mark> marks;
};

class Checklist {
public:
    explicit Checklist(Policy policy);

    /// Sorted by rule.
    [[nodiscard]] const std::vector<Criterion>& criteria() const { return criteria_; }
    [[nodiscard]] CheckResult check(std::u32string_view password,
                                    std::optional<std::uint64_t> times_breached) const;
    /// For a password whose strength is known already.
    [[nodiscard]] CheckResult check(std::u32string_view password,
                                    std::optional<std::uint64_t> times_breached,
                                    Strength strength) const;
    /// The rules that a check failed, each once.
    [[nodiscard]] std::vector<PasswordRule> failures(const CheckResult& result) const;

private:
    Policy policy_;
    std::vector<Criterion> criteria_;
    BannedWords banned_;
    /// A guesser is taken to know the words that the policy bans.
    KnownWords known_;
};

} // namespace parlor
