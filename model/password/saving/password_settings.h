#pragma once

#include "model/password/generation/generator.h"
#include "model/password/policy/minimum_length.h"
#include "model/storage/store.h"

#include <string>
#include <vector>

namespace parlor {

inline constexpr std::string_view standard_policy_name = "Standard";
inline constexpr std::string_view nist_policy_name = "NIST SP 800-63B-4";
inline constexpr std::size_t longest_policy_name = 80;
inline constexpr std::size_t most_saved_policies = 1'000;
/// Of forbidden characters, of excluded ones, and of a separator.
inline constexpr std::size_t most_listed_characters = 1'024;
/// The longest that Windows takes. Linux takes fewer.
inline constexpr std::size_t longest_saved_path = 32'767;

/// A policy of the user's own, as it is kept.
struct NamedPolicy {
    std::string name;
    /// In the language of rules_language.h.
    std::string rules;
    std::string forbidden;
    CompanyRules company = {};

    /// Throws PasswordError if the rules have a mistake or no password can meet them.
    [[nodiscard]] Policy to_policy() const;
    bool operator==(const NamedPolicy&) const = default;
};

/// What the password tool remembers, which is never a password. Each call reads or changes only its
/// own values, so that two copies of Parlor lose nothing of each other's. A value that is over its
/// limit is refused with a PasswordError, unless the one that it replaces was as long.
class PasswordSettings {
public:
    explicit PasswordSettings(Store& store) : store_(store) {}

    [[nodiscard]] int standard_minimum() const;
    void set_standard_minimum(int minimum);

    [[nodiscard]] std::string policy_in_use() const;
    void set_policy_in_use(const std::string& name);

    /// Sorted by name.
    [[nodiscard]] std::vector<NamedPolicy> policies() const;
    /// Replaces any policy of that name. Throws PasswordError for a bad name or bad rules.
    void save_policy(const NamedPolicy& policy);
    /// The same, and removes the policy that had `old_name`, in one step.
    void replace_policy(const std::string& old_name, const NamedPolicy& policy);
    void remove_policy(const std::string& name);

    /// The one set of options that release 1.0 saved.
    [[nodiscard]] GeneratorOptions generator_options() const;
    /// Throws what `set_options_of_kind` would.
    void require_savable(const GeneratorOptions& options) const;

    [[nodiscard]] PasswordKind kind_in_use() const;
    void set_kind_in_use(PasswordKind kind);
    /// Until they are set, a password's and a passphrase's come from `generator_options`.
    [[nodiscard]] GeneratorOptions options_of(PasswordKind kind) const;
    void set_options_of_kind(const GeneratorOptions& options);

    [[nodiscard]] bool hidden() const;
    void set_hidden(bool hidden);

    /// Each is empty until the user names one.
    [[nodiscard]] std::string breach_path() const;
    void set_breach_path(const std::string& path);
    [[nodiscard]] std::string site_rules_path() const;
    void set_site_rules_path(const std::string& path);

private:
    void set_text(const char* key, const std::string& text);

    Store& store_;
};

} // namespace parlor
