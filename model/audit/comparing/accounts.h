#pragma once

#include "model/audit/reading/export.h"
#include "model/audit/sites/importance.h"
#include "model/password/checklist.h"
#include "model/password/strength/verdict.h"

#include <array>

namespace parlor::audit {

inline constexpr std::size_t longest_saved_pin = 8;
inline constexpr std::size_t longest_usual_password = 128;
/// Stands in for a name, a user, a folder or a site that holds a password.
inline constexpr std::string_view hidden_text = "••••••";

enum class Problem { breached, reused, similar, weak, policy };
inline constexpr std::array all_problems{Problem::breached, Problem::reused, Problem::similar,
                                         Problem::weak, Problem::policy};
/// A label for an unusual account. It excuses no problem.
enum class SetApart { pin, local, long_secret };

/// As the command line prints them: "breached", "long".
[[nodiscard]] std::string_view problem_name(Problem problem);
[[nodiscard]] std::string_view set_apart_name(SetApart label);

/// Where an account is saved.
struct Origin {
    /// A place in Export::sources.
    std::size_t source;
    /// Its first entry in that source, from 0.
    std::size_t entry;
    /// The site and the user as that source has them, whatever other exports are open. Never shown.
    std::string login = {};
};

/// The entries that have one site, user and password, and what was found about them.
struct Account {
    std::string name;
    /// All empty if no entry has one.
    Address address;
    std::string user;
    std::string password;
    /// As Entry's.
    std::string unescaped_password;
    std::string folder;
    std::size_t entries = 1;
    /// One for each source that has it.
    std::vector<Origin> origins;
    std::optional<SetApart> set_apart;
    /// Set for an important account.
    std::optional<Stake> stake;
    /// What a guesser may know: its entries' users, names and sites. Emptied once it is judged.
    std::vector<std::string> known_names;

    /// Empty for a reference.
    std::optional<Judgement> judgement;
    /// What the password is mostly made of.
    std::optional<Piece> telling_piece;
    /// Empty if it was not checked for breaches.
    std::optional<std::uint64_t> times_breached;
    /// A place in Findings::reuse_groups.
    std::optional<std::size_t> reuse_group;
    /// The place in Findings::accounts of one whose password is nearly this one.
    std::optional<std::size_t> similar_to;
    /// A source that has another password for its site and user: the newest, if there are several.
    std::optional<std::size_t> differs_in;
    /// Of the policy that it was held to, if there was one.
    std::vector<PasswordRule> failed_rules;

    /// Its site, or else its name.
    [[nodiscard]] const std::string& label() const;
    /// Where there are two readings, this is the one by which more passwords are alike.
    [[nodiscard]] const std::string& compared_password() const {
        return unescaped_password.empty() ? password : unescaped_password;
    }
    [[nodiscard]] bool is_pin() const { return set_apart == SetApart::pin; }
    /// KeePass's {REF:…}, which stands for another entry's password.
    [[nodiscard]] bool is_reference() const;
    [[nodiscard]] bool has(Problem problem) const;
    [[nodiscard]] bool has_a_problem() const;
};

} // namespace parlor::audit
