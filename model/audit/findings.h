#pragma once

#include "model/audit/comparing/accounts.h"

namespace parlor {
class BreachList;
}

namespace parlor::audit {

struct Findings {
    /// Worst first.
    std::vector<Account> accounts;
    /// For each reused password, the places of its accounts.
    std::vector<std::vector<std::size_t>> reuse_groups;
    Remarks remarks;
    bool breaches_checked = false;
};

/// Merges entries into accounts, and finds the problems of each. `breaches` may be null; a fault in
/// it is a FileError.
[[nodiscard]] Findings examine(const Export& read, const SiteDirectory& sites, BreachList* breaches,
                               const Progress& progress = ignore_progress);

/// The figures of a summary.
struct Tally {
    std::size_t accounts = 0;
    std::size_t with_a_problem = 0;
    /// By Problem, and by SetApart.
    std::array<std::size_t, all_problems.size()> problems{};
    std::array<std::size_t, 3> set_apart{};

    void add(const Account& account);
    [[nodiscard]] std::size_t with(Problem problem) const;
    [[nodiscard]] std::size_t set_apart_as(SetApart reason) const;
};

[[nodiscard]] Tally tally_of(const Findings& findings);

/// Reports a part of some work, which runs from `from` to `to` per cent of it.
[[nodiscard]] Progress part_of(const Progress& whole, std::uint64_t from, std::uint64_t to);

} // namespace parlor::audit
