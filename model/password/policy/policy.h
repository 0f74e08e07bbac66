#pragma once

#include "model/password/policy/character_set.h"
#include "model/password/policy/company_rules.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// No policy takes a longer password.
inline constexpr int longest_password = 1024;

/// At least `count` characters from a set. One character may serve several requirements.
struct Requirement {
    CharacterSet characters;
    int count = 1;

    [[nodiscard]] bool met_by(std::u32string_view password) const;
    bool operator==(const Requirement&) const = default;
};

struct RunLimits {
    /// The most equal characters in a row.
    std::optional<int> repeating;
    /// The most in a rising or falling run within a–z, A–Z or 0–9.
    std::optional<int> sequential;

    [[nodiscard]] bool any() const { return repeating || sequential; }
    [[nodiscard]] bool met_by(std::u32string_view password) const;
    bool operator==(const RunLimits&) const = default;
};

/// How one character follows another.
enum class RunStep { unrelated, same, rising, falling };
[[nodiscard]] RunStep run_step(char32_t before, char32_t after);

/// What a password must be. It drives both checking and generating.
struct Policy {
    /// Standard takes no white space of any kind. NIST counts after NFC, and takes nothing common.
    enum class Kind { standard, nist, custom };

    Kind kind = Kind::custom;
    int min_length = 1;
    int max_length = longest_password;
    std::vector<Requirement> required;
    CharacterSet allowed = CharacterSet::printable();
    /// Never accepted, whatever `allowed` says.
    std::u32string forbidden;
    RunLimits runs;
    CompanyRules company = {};

    [[nodiscard]] bool allows(char32_t character) const;
    /// The allowed characters that are not forbidden.
    [[nodiscard]] CharacterSet usable() const;
    bool operator==(const Policy&) const = default;
};

[[nodiscard]] Policy standard_policy(int min_length);
/// NIST SP 800-63B-4, for a password that is the only factor.
[[nodiscard]] Policy nist_policy();

/// In code points, after NFC where the policy says so.
[[nodiscard]] long long password_length(const Policy& policy, std::u32string_view password);

} // namespace parlor
