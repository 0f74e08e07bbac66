#include "model/audit/comparing/merging.h"

#include "model/audit/sites/punycode.h"
#include "model/jobs/parallel.h"
#include "model/text/unicode.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace parlor::audit {
namespace {

/// More would cost time, and tell a guesser little.
constexpr std::size_t most_known_names = 16;
constexpr std::size_t most_users_of_an_entry = 4;

using Sets = boost::disjoint_sets_with_storage<>;

std::vector<Address> addresses_of(const Entry& entry) {
    std::vector<Address> addresses;
    for (const std::string& text : entry.addresses) {
        if (auto address = read_address(text)) {
            addresses.push_back(std::move(*address));
        }
    }
    return addresses;
}

enum class ClueKind {
    site,
    /// Of sites that share their accounts.
    family,
    /// "fernbank" of fernbank.fr, by which the app com.fernbank.android finds it.
    brand,
    /// Of an entry that has an address.
    title,
    /// Of an entry that has nothing else.
    bare_title
};
/// Something that says where an account is.
using Clue = std::pair<ClueKind, std::string>;

Clue brand_of(const Address& address) {
    std::string name = address.site.substr(0, address.site.find('.'));
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
    return {ClueKind::brand, name};
}

/// What an entry says of its account, apart from the password.
struct Login {
    /// Entries that share one of these and a user are one account.
    std::set<Clue> places;
    /// An entry that lacks a user, an address or a website may be a copy of a fuller one. It looks
    /// for its `guesses` among the others' places and `hints`.
    std::vector<Clue> guesses;
    std::vector<Clue> hints;
    std::vector<std::string> users;
    bool has_website = false;

    Login(const Entry& entry, const SiteDirectory& sites) {
        using enum ClueKind;
        for (const Address& address : addresses_of(entry)) {
            places.insert({site, in_punycode(address.site)});
            if (const auto number = sites.family_of(address.host)) {
                places.insert({family, std::to_string(*number)});
            }
            if (!address.local) {
                (address.is_app ? guesses : hints).push_back(brand_of(address));
            }
            has_website = has_website || !address.is_app;
        }
        const std::string name = in_small_letters(trim_white_space(entry.name));
        if (!name.empty() && !places.empty()) {
            hints.emplace_back(title, name);
        } else if (!name.empty()) {
            places.insert({bare_title, name});
            guesses.emplace_back(title, name);
            if (const auto named = read_address(name)) {
                guesses.emplace_back(site, in_punycode(named->site));
            }
        }
        add_user(entry.user);
        for (const std::string& user : entry.other_users) {
            add_user(user);
        }
    }

    void add_user(const std::string& text) {
        std::string user = in_small_letters(trim_white_space(text));
        if (!user.empty() && users.size() < most_users_of_an_entry) {
            users.push_back(std::move(user));
        }
    }
};

/// Finds which of some entries with one password are one account.
class Joiner {
public:
    explicit Joiner(std::vector<Login> logins) : logins_(std::move(logins)), sets_(logins_.size()) {
        join_equals();
        join_copies();
    }

    /// The same login for all of an account.
    [[nodiscard]] std::size_t representative_of(std::size_t login) { return sets_.find_set(login); }

private:
    /// Stand where a user's number would.
    static constexpr std::size_t no_user = 0;
    static constexpr std::size_t any_user = 1;

    std::vector<std::size_t> user_numbers(const Login& login, std::size_t if_none) {
        std::vector<std::size_t> numbers;
        numbers.reserve(login.users.size());
        for (const std::string& user : login.users) {
            numbers.push_back(users_.try_emplace(user, any_user + 1 + users_.size()).first->second);
        }
        return numbers.empty() ? std::vector{if_none} : numbers;
    }

    void join_equals() {
        for (std::size_t index = 0; index < logins_.size(); ++index) {
            const Login& login = logins_[index];
            const auto first_with = [&](const Clue& clue, std::size_t user) {
                if (user != no_user) {
                    first_with_[clue].try_emplace(any_user, index);
                }
                return first_with_[clue].try_emplace(user, index).first->second;
            };
            for (const std::size_t user : user_numbers(login, no_user)) {
                for (const Clue& place : login.places) {
                    sets_.union_set(first_with(place, user), index);
                }
                for (const Clue& hint : login.hints) {
                    first_with(hint, user);
                }
            }
        }
    }

    /// A copy joins only one account. Joining two would make them one, and hide their reuse.
    void join_copies() {
        struct Joined {
            bool has_website = false;
            bool has_original = false;
        };
        std::vector<std::size_t> set_of(logins_.size());
        std::vector<Joined> joined(logins_.size());
        for (std::size_t index = 0; index < logins_.size(); ++index) {
            set_of[index] = sets_.find_set(index);
            joined[set_of[index]].has_website |= logins_[index].has_website;
        }
        for (std::size_t index = 0; index < logins_.size(); ++index) {
            const Login& login = logins_[index];
            Joined& own = joined[set_of[index]];
            std::vector<Clue> clues = own.has_website ? std::vector<Clue>() : login.guesses;
            std::vector<std::size_t> users = user_numbers(login, any_user);
            if (login.users.empty()) {
                clues.insert(clues.begin(), login.places.begin(), login.places.end());
                users.push_back(no_user);
            }
            for (const Clue& clue : clues) {
                for (const std::size_t user : users) {
                    const auto original = first_with_[clue].find(user);
                    if (!own.has_original && original != first_with_[clue].end() &&
                        set_of[original->second] != set_of[index]) {
                        sets_.union_set(original->second, index);
                        own.has_original = true;
                    }
                }
            }
        }
    }

    std::vector<Login> logins_;
    Sets sets_;
    std::unordered_map<std::string, std::size_t> users_;
    /// The first login with each clue and user's number.
    std::map<Clue, std::map<std::size_t, std::size_t>> first_with_;
};

/// For each entry, one that stands for its account.
std::vector<std::size_t> representatives(const std::vector<Entry>& entries,
                                         const SiteDirectory& sites, const Progress& progress) {
    std::unordered_map<std::string_view, std::vector<std::size_t>> by_password;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        by_password[entries[index].password].push_back(index);
    }
    std::vector<std::size_t> representative(entries.size());
    for (std::size_t done = 0; const auto& [password, group] : by_password) {
        if (group.size() == 1) {
            representative[group.front()] = group.front();
            ++done;
            continue;
        }
        std::vector<Login> logins;
        logins.reserve(group.size());
        for (const std::size_t index : group) {
            logins.emplace_back(entries[index], sites);
            progress(++done, entries.size());
        }
        Joiner joiner(std::move(logins));
        for (std::size_t login = 0; login < group.size(); ++login) {
            representative[group[login]] = group[joiner.representative_of(login)];
        }
    }
    return representative;
}

/// Of an account's addresses, the one to show is on the internet, and can be opened.
int usefulness(const Address& address) {
    return address.host.empty() ? 0 : address.local ? 1 : address.home_page.empty() ? 2 : 3;
}

void add_entry(Account& account, const Entry& entry, const Importance& importance) {
    const auto weigh = [&](const Address& address) {
        const std::optional<Stake> stake = importance.stake_of(address, entry.name);
        account.stake = account.stake && stake ? std::min(account.stake, stake)
                                               : std::max(account.stake, stake);
    };
    const auto add_name = [&names = account.known_names](const std::string& name) {
        if (!name.empty() && names.size() < most_known_names &&
            std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    };
    add_name(entry.user);
    std::ranges::for_each(entry.other_users, add_name);
    add_name(entry.name);
    ++account.entries;
    account.user = account.user.empty() ? entry.user : account.user;
    std::vector<Address> addresses = addresses_of(entry);
    if (addresses.empty()) {
        weigh(read_address(entry.name).value_or(Address{}));
    }
    for (Address& address : addresses) {
        add_name(address.site);
        weigh(address);
        if (usefulness(address) > usefulness(account.address)) {
            account.name = entry.name;
            account.address = std::move(address);
        }
    }
}

/// Even an address that cannot be read shows that the entry is for no card or lock. LastPass writes
/// "http://" for none.
bool names_a_site(const Entry& entry) {
    return std::ranges::any_of(entry.addresses,
                               [](const std::string& address) {
                                   return !address.empty() && !address.ends_with("://");
                               }) ||
           read_address(entry.name);
}

std::optional<SetApart> label_for(const Account& account, bool is_at_a_site) {
    const std::string& password = account.compared_password();
    if (!is_at_a_site && password.size() <= longest_saved_pin &&
        password.find_first_not_of("0123456789") == std::string::npos) {
        return SetApart::pin;
    }
    if (account.address.local) {
        return SetApart::local;
    }
    if (count_code_points(password) > longest_usual_password) {
        return SetApart::long_secret;
    }
    return std::nullopt;
}

/// A hash of it is saved, so it leaves out a text that is the password.
std::string login_of(const Entry& entry) {
    const std::string password = in_small_letters(trim_white_space(entry.password));
    const auto plain = [&](const std::string& text) {
        std::string small_text = in_small_letters(trim_white_space(text));
        return small_text == password ? "" : small_text;
    };
    const auto address =
        entry.addresses.empty() ? std::nullopt : read_address(entry.addresses.front());
    return plain(address ? address->site : entry.name) + "\n" + plain(entry.user);
}

/// Of several entries in one source, the least login is kept, so that their order does not matter.
void add_origin(Account& account, Origin origin) {
    if (account.origins.empty() || account.origins.back().source != origin.source) {
        account.origins.push_back(std::move(origin));
    } else {
        account.origins.back().login = std::min(account.origins.back().login, origin.login);
    }
}

/// For each entry, its source and its place there.
std::vector<Origin> origins_of(const Export& read) {
    std::vector<Origin> origins;
    for (std::size_t source = 0; source < read.sources.size(); ++source) {
        for (std::size_t entry = 0; entry < read.sources[source].entries; ++entry) {
            origins.push_back({source, entry});
        }
    }
    return origins;
}

} // namespace

std::vector<Account> merge_entries(const Export& read, const SiteDirectory& sites,
                                   const Progress& progress) {
    const std::vector<Entry>& entries = read.entries;
    const std::vector<std::size_t> representative =
        representatives(entries, sites, part_of(progress, 0, 50));
    std::vector<std::vector<std::size_t>> entries_of_accounts;
    std::vector<std::optional<std::size_t>> places(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        std::optional<std::size_t>& place = places[representative[index]];
        if (!place) {
            place = entries_of_accounts.size();
            entries_of_accounts.emplace_back();
        }
        entries_of_accounts[*place].push_back(index);
    }

    const Importance importance(entries);
    const std::vector<Origin> origins = origins_of(read);
    std::vector<Account> accounts(entries_of_accounts.size());
    const auto make_account = [&](std::size_t place) {
        const Entry& first = entries[entries_of_accounts[place].front()];
        Account& account = accounts[place] = {.name = first.name,
                                              .password = first.password,
                                              .unescaped_password = first.unescaped_password,
                                              .folder = first.folder,
                                              .entries = 0};
        bool is_at_a_site = false;
        for (const std::size_t index : entries_of_accounts[place]) {
            add_entry(account, entries[index], importance);
            is_at_a_site = is_at_a_site || names_a_site(entries[index]);
            // An export that a program put together itself may name no sources.
            if (index < origins.size()) {
                add_origin(account,
                           {origins[index].source, origins[index].entry, login_of(entries[index])});
            }
        }
        account.set_apart = label_for(account, is_at_a_site);
    };
    for_each_in_parallel(accounts.size(), make_account, part_of(progress, 50, 100));
    return accounts;
}

} // namespace parlor::audit
