#pragma once

#include "model/password/breaches/breach_search.h"
#include "model/password/checklist.h"
#include "model/password/inspection/entry.h"
#include "model/password/password_error.h"
#include "model/password/saving/policy_choice.h"

namespace parlor {

/// The password tool's session: a password, the policy in use, and what the last check found.
/// A check's findings last until the password or the policy changes.
class Checker {
public:
    enum class MinimumFault { none, not_valid, too_large };
    enum class Refusal { none, too_long, white_space };

    struct Findings {
        std::u32string characters;
        std::optional<CheckResult> result;
    };

    /// Why Standard is standing in for the policy that was asked for.
    struct PolicyFault {
        std::string name;
        PasswordError cause;
    };

    Checker(Store& store, FairRandom::Source randomness,
            RangeService service = RangeService::configured());

    /// Takes the policy of this name, from the list as it is now, and remembers it.
    void use_policy(std::string name);
    /// Standard's minimum length as typed, which is kept while another policy is in use.
    void set_minimum(std::string typed);
    /// Puts a sound minimum in force and remembers it. Checking and generating need that first.
    MinimumFault accept_minimum();

    void set_password(std::string password);
    void set_hidden(bool hidden);
    /// Empty for none. Throws a FileError, and changes nothing, if it is no breach file.
    void set_breach_path(const std::string& path);

    /// Looks in the breach file, if there is one. `check` does that too.
    void search_breach_file();
    /// The checker's only use of the network. Call `poll_online` until `breaches` has stopped
    /// asking.
    void ask_online() { breaches_.ask_online(); }
    void poll_online();
    void cancel_online() { breaches_.cancel(); }

    /// Standard asks again for one that is too short; another policy just marks it.
    [[nodiscard]] bool should_ask_again(std::string_view password) const;
    /// Lists the characters and, unless it refuses, marks the criteria. A PIN or a Wi-Fi key gets
    /// no marks.
    Refusal check();
    /// Empties the password, but keeps its list, which shows what was wrong.
    void discard_password();

    /// With the options that are saved for the kind. Throws PasswordError if nothing meets both
    /// them and the policy.
    void generate(PasswordKind kind);
    /// Brings back what was there before the last `generate`. An edit forgets that.
    void undo_generate();
    /// Throws PasswordError if the options would make nothing.
    [[nodiscard]] Entropy entropy_with(const GeneratorOptions& options) const;

    [[nodiscard]] PasswordSettings& settings() { return settings_; }
    [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
    /// Standard, NIST, and then the user's own.
    [[nodiscard]] const std::vector<PolicyChoice>& policies() const { return policies_; }
    [[nodiscard]] std::size_t place_in_use() const { return in_use_; }
    [[nodiscard]] const PolicyChoice& policy_in_use() const { return policies_[in_use_]; }
    [[nodiscard]] const Policy& policy() const { return policy_; }
    [[nodiscard]] const std::optional<PolicyFault>& policy_fault() const { return policy_fault_; }
    [[nodiscard]] bool uses_standard() const { return policy_.kind == Policy::Kind::standard; }
    [[nodiscard]] const std::string& minimum() const { return minimum_; }
    [[nodiscard]] const std::string& password() const { return entry_.text; }
    [[nodiscard]] long long length() const;
    [[nodiscard]] const PasswordEntry& entry() const { return entry_; }
    [[nodiscard]] bool is_hidden() const { return hidden_; }
    [[nodiscard]] const std::string& breach_path() const { return breach_path_; }
    [[nodiscard]] const BreachSearch& breaches() const { return breaches_; }
    /// What the password breaks of the policy. This is known before any check.
    [[nodiscard]] std::vector<Criterion> broken_criteria() const;
    [[nodiscard]] const Findings& findings() const { return findings_; }

private:
    void load_policy(std::string name);
    void take(PasswordEntry entry);
    void take_breach_facts();
    void mark_criteria();
    [[nodiscard]] CheckResult result_of(const Checklist& checklist) const;
    [[nodiscard]] std::unique_ptr<Generator> generator_for(GeneratorOptions options) const;

    PasswordSettings settings_;
    FairRandom random_;
    std::vector<PolicyChoice> policies_;
    std::size_t in_use_ = 0;
    Policy policy_;
    std::optional<PolicyFault> policy_fault_;
    int accepted_minimum_;
    std::string minimum_;
    bool hidden_;
    std::string breach_path_;
    BreachSearch breaches_;
    PasswordEntry entry_;
    std::vector<PasswordEntry> earlier_;
    Findings findings_;
};

} // namespace parlor
