#pragma once

#include "model/password/checklist.h"
#include "model/password/strength/verdict.h"

#include <map>

// What `check` found, and how it prints that.
namespace parlor::cli {

struct CheckedLine {
    long long number;
    CheckResult result;
    /// The rules that it fails.
    std::vector<std::string_view> failed;

    [[nodiscard]] Judgement judgement() const {
        return judge(result.strength, result.times_breached);
    }
    /// Meeting the policy is not enough for a password that should be changed.
    [[nodiscard]] bool passes() const {
        return failed.empty() && judgement().verdict != PasswordVerdict::change;
    }
};

/// How a whole list fared.
struct CheckSummary {
    long long checked = 0;
    long long failed = 0;
    std::map<PasswordVerdict, long long> verdicts;

    void count(const CheckedLine& line) {
        ++checked;
        failed += line.passes() ? 0 : 1;
        ++verdicts[line.judgement().verdict];
    }
};

[[nodiscard]] std::string as_sentence(CheckSummary summary);
[[nodiscard]] std::string as_json(const CheckedLine& line);
/// It says "breaches not checked" only if `breaches_wanted`.
[[nodiscard]] std::string as_sentence(const CheckedLine& line, bool breaches_wanted, bool online);

} // namespace parlor::cli
