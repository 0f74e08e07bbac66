#pragma once

#include "model/audit/comparing/accounts.h"
#include "model/audit/sites/site_directory.h"
#include "model/password/breaches/breach_source.h"

namespace parlor::audit {

struct Findings {
    /// Those with a problem come first, the important ones before the rest, and then the worst.
    std::vector<Account> accounts;
    /// For each reused password, the places of its accounts.
    std::vector<std::vector<std::size_t>> reuse_groups;
    Remarks remarks;
    std::vector<Source> sources;
    /// How many accounts have no answer about breaches, not counting PINs and references.
    std::size_t unchecked_for_breaches = 0;
    /// Whether every account has one.
    bool breaches_checked = false;
};

/// Merges entries into accounts, and finds the problems of each. `breaches` may be null; a fault in
/// it is a FileError. With a `policy`, failing that is a problem too.
[[nodiscard]] Findings examine(const Export& read, const SiteDirectory& sites,
                               BreachSource* breaches, const Progress& progress = ignore_progress,
                               const std::optional<Policy>& policy = {});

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
