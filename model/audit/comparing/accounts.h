#pragma once

#include "model/audit/reading/export.h"
#include "model/audit/sites/address.h"
#include "model/audit/sites/site_directory.h"
#include "model/password/strength/verdict.h"

#include <array>

namespace parlor::audit {

inline constexpr std::size_t longest_pin = 8;
inline constexpr std::size_t longest_audited_password = 128;

enum class Problem { breached, reused, similar, weak };
inline constexpr std::array all_problems{Problem::breached, Problem::reused, Problem::similar,
                                         Problem::weak};
/// Why an account is held to none of the rules.
enum class SetApart { pin, local, long_secret };

/// As the command line prints them: "breached", "long".
[[nodiscard]] std::string_view problem_name(Problem problem);
[[nodiscard]] std::string_view set_apart_name(SetApart reason);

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
    std::optional<SetApart> set_apart;

    /// Empty for a reference.
    std::optional<Judgement> judgement;
    /// What the password is mostly made of.
    std::optional<Piece> telling_piece;
    /// Empty when no breach file was searched.
    std::optional<std::uint64_t> times_breached;
    /// A place in Findings::reuse_groups.
    std::optional<std::size_t> reuse_group;
    /// The place in Findings::accounts of one whose password is nearly this one.
    std::optional<std::size_t> similar_to;

    /// Its site, or else its name.
    [[nodiscard]] const std::string& label() const {
        return address.site.empty() ? name : address.site;
    }
    /// KeePass's {REF:…}, which stands for another entry's password.
    [[nodiscard]] bool is_reference() const;
    [[nodiscard]] bool has(Problem problem) const;
    [[nodiscard]] bool has_a_problem() const;
};

/// In the order of their first entries, with nothing judged yet.
[[nodiscard]] std::vector<Account> merge_entries(const std::vector<Entry>& entries,
                                                 const SiteDirectory& sites,
                                                 const Progress& progress = ignore_progress);

} // namespace parlor::audit
