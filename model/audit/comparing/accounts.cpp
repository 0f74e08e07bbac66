#include "model/audit/comparing/accounts.h"

#include "model/text/unicode.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <unordered_map>

namespace parlor::audit {
namespace {

std::vector<Address> addresses_of(const Entry& entry) {
    std::vector<Address> addresses;
    for (const std::string& text : entry.addresses) {
        if (auto address = read_address(text)) {
            addresses.push_back(std::move(*address));
        }
    }
    return addresses;
}

/// Of an account's addresses, the one to show is on the internet, and can be opened.
int usefulness(const Address& address) {
    return address.host.empty() ? 0 : address.local ? 1 : address.home_page.empty() ? 2 : 3;
}

std::optional<SetApart> reason_to_set_apart(const Account& account) {
    const std::string& password =
        account.unescaped_password.empty() ? account.password : account.unescaped_password;
    if (password.size() <= longest_pin &&
        password.find_first_not_of("0123456789") == std::string::npos) {
        return SetApart::pin;
    }
    if (account.address.local) {
        return SetApart::local;
    }
    const auto continuations = std::ranges::count_if(password, is_continuation_byte);
    if (password.size() - static_cast<std::size_t>(continuations) > longest_audited_password) {
        return SetApart::long_secret;
    }
    return std::nullopt;
}

} // namespace

std::string_view problem_name(Problem problem) {
    constexpr std::array names{"breached", "reused", "similar", "weak"};
    return names.at(static_cast<std::size_t>(problem));
}

std::string_view set_apart_name(SetApart reason) {
    constexpr std::array names{"pin", "local", "long"};
    return names.at(static_cast<std::size_t>(reason));
}

bool Account::is_reference() const {
    return password.starts_with("{REF:") && password.find('}') == password.size() - 1;
}

bool Account::has(Problem problem) const {
    if (set_apart) {
        return false;
    }
    switch (problem) {
    case Problem::breached:
        return times_breached > 0U;
    case Problem::reused:
        return reuse_group.has_value();
    case Problem::similar:
        return similar_to.has_value();
    case Problem::weak:
        return judgement && judgement->verdict <= PasswordVerdict::weak;
    }
    return false;
}

bool Account::has_a_problem() const {
    return std::ranges::any_of(all_problems, [this](Problem problem) { return has(problem); });
}

std::vector<Account> merge_entries(const std::vector<Entry>& entries, const SiteDirectory& sites,
                                   const Progress& progress) {
    // An entry with two addresses joins the entries of both.
    boost::disjoint_sets_with_storage<> same_account(entries.size());
    std::vector<Address> best_address(entries.size());
    {
        std::unordered_map<std::string, std::size_t> logins;
        std::unordered_map<std::string, std::size_t> first_at_site;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const Entry& entry = entries[index];
            const std::string user = in_small_letters(entry.user);
            const std::string login = std::to_string(
                logins.try_emplace(std::to_string(user.size()) + " " + user + entry.password, index)
                    .first->second);
            const auto join_at = [&](const std::string& site) {
                same_account.union_set(
                    first_at_site.try_emplace(std::string(login).append(" ").append(site), index)
                        .first->second,
                    index);
            };
            for (const Address& address : addresses_of(entry)) {
                join_at(address.site);
                if (const auto family = sites.family_of(address.host)) {
                    join_at("#" + std::to_string(*family));
                }
                if (usefulness(address) > usefulness(best_address[index])) {
                    best_address[index] = address;
                }
            }
            progress(index, entries.size());
        }
    }

    std::vector<Account> accounts;
    accounts.reserve(entries.size());
    std::unordered_map<std::size_t, std::size_t> place_of_set;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        const auto [place, is_new] =
            place_of_set.try_emplace(same_account.find_set(index), accounts.size());
        if (is_new) {
            accounts.push_back({.user = entry.user,
                                .password = entry.password,
                                .unescaped_password = entry.unescaped_password,
                                .folder = entry.folder,
                                .entries = 0});
        }
        Account& account = accounts[place->second];
        ++account.entries;
        if (is_new || usefulness(best_address[index]) > usefulness(account.address)) {
            account.name = entry.name;
            account.address = std::move(best_address[index]);
            account.set_apart = reason_to_set_apart(account);
        }
    }
    return accounts;
}

} // namespace parlor::audit
