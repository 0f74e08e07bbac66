#pragma once

#include "model/audit/comparing/accounts.h"
#include "model/audit/sites/site_directory.h"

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
    std::map<Problem, std::size_t> problems;
    std::map<SetApart, std::size_t> set_apart;

    /// An account that is done has no problems.
    void add(const Account& account, bool done = false);
    [[nodiscard]] std::size_t with(Problem problem) const;
    [[nodiscard]] std::size_t set_apart_as(SetApart label) const;
};

[[nodiscard]] Tally tally_of(const Findings& findings);

} // namespace parlor::audit
