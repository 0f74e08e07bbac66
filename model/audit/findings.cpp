#include "model/audit/findings.h"

#include "model/audit/comparing/hiding.h"
#include "model/audit/comparing/judging.h"
#include "model/audit/comparing/merging.h"
#include "model/audit/comparing/similar.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace parlor::audit {
namespace {

/// The places of the accounts that are compared with each other.
std::vector<std::size_t> compared_places(const std::vector<Account>& accounts) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < accounts.size(); ++place) {
        if (!accounts[place].is_pin() && !accounts[place].is_reference()) {
            places.push_back(place);
        }
    }
    return places;
}

/// Groups are numbered in the order of their first accounts.
void find_reuse(Findings& findings) {
    std::vector<Account>& accounts = findings.accounts;
    const std::vector<std::size_t> places = compared_places(accounts);
    std::unordered_map<std::string_view, std::vector<std::size_t>> users;
    for (const std::size_t place : places) {
        users[accounts[place].compared_password()].push_back(place);
    }
    findings.reuse_groups.clear();
    for (const std::size_t place : places) {
        const std::vector<std::size_t>& group = users[accounts[place].compared_password()];
        // Addresses on a local network may all be one device's.
        const auto is_device = [&](std::size_t member) { return accounts[member].address.local; };
        if (group.size() > 1 && group.front() == place && !std::ranges::all_of(group, is_device)) {
            for (const std::size_t member : group) {
                accounts[member].reuse_group = findings.reuse_groups.size();
            }
            findings.reuse_groups.push_back(group);
        }
    }
}

void find_likeness(std::vector<Account>& accounts, const Progress& progress) {
    const std::vector<std::size_t> places = compared_places(accounts);
    std::vector<ComparedPassword> passwords;
    passwords.reserve(places.size());
    for (const std::size_t place : places) {
        const Account& account = accounts[place];
        const std::string& site = account.address.site;
        passwords.push_back({to_code_points(account.compared_password()),
                             {site, site.substr(0, site.find('.')),
                              to_utf8(start_of(account.name, longest_usual_password))},
                             account.judgement->verdict == PasswordVerdict::strong});
    }
    const auto matches = find_similar(passwords, progress);
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (matches[index]) {
            accounts[places[index]].similar_to = places[*matches[index]];
        }
    }
}

void find_differing_copies(Findings& findings) {
    const auto is_older = [&](std::size_t one, std::size_t other) {
        return findings.sources[one].written < findings.sources[other].written;
    };
    std::unordered_map<std::string_view, std::set<std::size_t>> sources_by_login;
    for (const Account& account : findings.accounts) {
        for (const Origin& origin : account.origins) {
            sources_by_login[origin.login].insert(origin.source);
        }
    }
    for (Account& account : findings.accounts) {
        std::set<std::size_t> others = account.label().empty() || account.origins.empty()
                                           ? std::set<std::size_t>()
                                           : sources_by_login[account.origins.front().login];
        for (const Origin& origin : account.origins) {
            others.erase(origin.source);
        }
        if (!others.empty()) {
            account.differs_in = *std::ranges::max_element(others, is_older);
        }
    }
}

/// The lowest is changed first.
int urgency_rank(const Account& account) {
    using enum Problem;
    const std::array ranks{account.has(breached) && account.has(reused),
                           account.has(breached),
                           account.has(reused) && account.has(weak),
                           account.has(reused),
                           account.has(similar),
                           account.has(weak),
                           account.has(policy),
                           !account.set_apart};
    return static_cast<int>(std::ranges::find(ranks, true) - ranks.begin());
}

/// Important accounts with a problem lead. Within a rank, what is easiest to guess comes first.
void put_worst_first(std::vector<Account>& accounts) {
    std::vector<std::tuple<bool, int, double, std::size_t>> order;
    order.reserve(accounts.size());
    for (const Account& account : accounts) {
        order.emplace_back(!account.stake || !account.has_a_problem(), urgency_rank(account),
                           account.has_a_problem() ? account.judgement->bits : 0, order.size());
    }
    std::ranges::sort(order);
    std::vector<Account> sorted;
    sorted.reserve(accounts.size());
    std::vector<std::size_t> new_place(accounts.size());
    for (const auto& [can_wait, rank, bits, place] : order) {
        new_place[place] = sorted.size();
        sorted.push_back(std::move(accounts[place]));
    }
    for (Account& account : sorted) {
        if (account.similar_to) {
            account.similar_to = new_place[*account.similar_to];
        }
    }
    accounts = std::move(sorted);
}

} // namespace

Findings examine(const Export& read, const SiteDirectory& sites, BreachSource* breaches,
                 const Progress& progress, const std::optional<Policy>& policy) {
    Findings findings{.accounts = merge_entries(read, sites, part_of(progress, 0, 5)),
                      .remarks = read.remarks,
                      .sources = read.sources};
    // Asking online takes far longer than all the rest.
    const std::uint64_t looked_up = breaches != nullptr && breaches->is_slow() ? 70 : 5;
    if (breaches != nullptr) {
        look_up_breaches(findings.accounts, *breaches, part_of(progress, 5, looked_up));
    }
    findings.unchecked_for_breaches = static_cast<std::size_t>(
        std::ranges::count_if(findings.accounts, [](const Account& account) {
            return !account.times_breached && !account.is_pin() && !account.is_reference();
        }));
    findings.breaches_checked = breaches != nullptr && findings.unchecked_for_breaches == 0;
    judge_accounts(findings.accounts, policy, part_of(progress, looked_up, 80));
    find_likeness(findings.accounts, part_of(progress, 80, 95));
    hide_passwords(findings.accounts, read, part_of(progress, 95, 100));
    if (findings.sources.size() > 1) {
        find_differing_copies(findings);
    }
    find_reuse(findings);
    put_worst_first(findings.accounts);
    find_reuse(findings); // The order needed the groups, and their places follow the order.
    return findings;
}

void Tally::add(const Account& account, bool done) {
    ++accounts;
    with_a_problem += !done && account.has_a_problem() ? 1 : 0;
    for (const Problem problem : all_problems) {
        if (!done && account.has(problem)) {
            ++problems[problem];
        }
    }
    if (account.set_apart) {
        ++set_apart[*account.set_apart];
    }
}

std::size_t Tally::with(Problem problem) const {
    return problems.contains(problem) ? problems.at(problem) : 0;
}

std::size_t Tally::set_apart_as(SetApart label) const {
    return set_apart.contains(label) ? set_apart.at(label) : 0;
}

Tally tally_of(const Findings& findings) {
    Tally tally;
    for (const Account& account : findings.accounts) {
        tally.add(account);
    }
    return tally;
}

} // namespace parlor::audit
