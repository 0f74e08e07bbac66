#include "model/audit/findings.h"

#include "model/audit/comparing/similar.h"
#include "model/password/breaches/breach_list.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace parlor::audit {
namespace {

/// No more of a password or a name than could matter, so that a huge one costs no time.
std::u32string audited_part(std::string_view text) {
    constexpr std::size_t longest_character = 4;
    return to_code_points(text.substr(0, longest_character * longest_audited_password))
        .substr(0, longest_audited_password);
}

/// Where there are two readings, this is the one by which more passwords are alike.
const std::string& compared_reading(const Account& account) {
    return account.unescaped_password.empty() ? account.password : account.unescaped_password;
}

/// Keeps the worse of this reading and any before it.
void judge_reading(Account& account, const std::string& password, BreachList* breaches) {
    if (breaches != nullptr) {
        account.times_breached =
            std::max(account.times_breached.value_or(0), breaches->times_seen(password));
    }
    const std::array known_words{to_utf8(audited_part(account.user)), account.address.site,
                                 to_utf8(audited_part(account.name))};
    const Strength strength = rate_strength_knowing(audited_part(password), known_words);
    const Judgement judgement = judge(strength, account.times_breached);
    if (!account.judgement || std::tie(judgement.verdict, judgement.bits) <
                                  std::tie(account.judgement->verdict, account.judgement->bits)) {
        account.judgement = judgement;
        account.telling_piece = telling_piece(strength.pieces);
    }
}

/// The places of the accounts that are compared with each other.
std::vector<std::size_t> compared_places(const std::vector<Account>& accounts) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < accounts.size(); ++place) {
        if (!accounts[place].set_apart && !accounts[place].is_reference()) {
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
        users[compared_reading(accounts[place])].push_back(place);
    }
    findings.reuse_groups.clear();
    for (const std::size_t place : places) {
        const std::vector<std::size_t>& group = users[compared_reading(accounts[place])];
        if (group.size() > 1 && group.front() == place) {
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
        passwords.push_back(
            {to_code_points(compared_reading(account)),
             {site, site.substr(0, site.find('.')), to_utf8(audited_part(account.name))},
             account.judgement->verdict == PasswordVerdict::strong});
    }
    const auto matches = find_similar(passwords, progress);
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (matches[index]) {
            accounts[places[index]].similar_to = places[*matches[index]];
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
                           !account.set_apart};
    return static_cast<int>(std::ranges::find(ranks, true) - ranks.begin());
}

/// Within a rank, what is easiest to guess comes first.
void put_worst_first(std::vector<Account>& accounts) {
    std::vector<std::tuple<int, double, std::size_t>> order;
    order.reserve(accounts.size());
    for (const Account& account : accounts) {
        order.emplace_back(urgency_rank(account),
                           account.has_a_problem() ? account.judgement->bits : 0, order.size());
    }
    std::ranges::sort(order);
    std::vector<Account> sorted;
    sorted.reserve(accounts.size());
    std::vector<std::size_t> new_place(accounts.size());
    for (const auto& [rank, bits, place] : order) {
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

Findings examine(const Export& read, const SiteDirectory& sites, BreachList* breaches,
                 const Progress& progress) {
    Findings findings{.accounts = merge_entries(read.entries, sites, part_of(progress, 0, 5)),
                      .remarks = read.remarks,
                      .breaches_checked = breaches != nullptr};
    const Progress judging = part_of(progress, 5, 80);
    for (std::size_t judged = 0; Account & account : findings.accounts) {
        if (!account.is_reference()) {
            judge_reading(account, account.password, breaches);
        }
        if (!account.is_reference() && !account.unescaped_password.empty()) {
            judge_reading(account, account.unescaped_password, breaches);
        }
        judging(++judged, findings.accounts.size());
    }
    find_likeness(findings.accounts, part_of(progress, 80, 100));
    find_reuse(findings);
    put_worst_first(findings.accounts);
    find_reuse(findings); // The order needed the groups, and their places follow the order.
    return findings;
}

void Tally::add(const Account& account) {
    ++accounts;
    with_a_problem += account.has_a_problem() ? 1 : 0;
    for (const Problem problem : all_problems) {
        problems.at(static_cast<std::size_t>(problem)) += account.has(problem) ? 1 : 0;
    }
    if (account.set_apart) {
        ++set_apart.at(static_cast<std::size_t>(*account.set_apart));
    }
}

std::size_t Tally::with(Problem problem) const {
    return problems.at(static_cast<std::size_t>(problem));
}

std::size_t Tally::set_apart_as(SetApart reason) const {
    return set_apart.at(static_cast<std::size_t>(reason));
}

Tally tally_of(const Findings& findings) {
    Tally tally;
    for (const Account& account : findings.accounts) {
        tally.add(account);
    }
    return tally;
}

Progress part_of(const Progress& whole, std::uint64_t from, std::uint64_t to) {
    return [&whole, from, to](std::uint64_t done, std::uint64_t total) {
        whole(from * total + (to - from) * done, 100 * total);
    };
}

} // namespace parlor::audit
