#include "model/audit/new_passwords.h"

#include "model/files/paths.h"
#include "model/password/generation/pin.h"
#include "model/password/policy/rules_language.h"
#include "model/password/policy/site_rules.h"

#include <algorithm>

namespace parlor::audit {

NewPassword make_new_password(const Account& account, const std::string& rules_file) {
    FairRandom random(system_random);
    if (account.is_pin()) {
        const int length = std::max(static_cast<int>(account.password.size()), shortest_pin);
        return {make_pin_generator(CharacterSet::digit(), length)->generate(random)};
    }
    std::optional<SiteRules> sites;
    if (std::error_code ignored; is_regular_file(path_from_utf8(rules_file), ignored)) {
        sites = SiteRules::open(path_from_utf8(rules_file));
    } else {
        sites = SiteRules::built_in();
    }
    const Site* site = sites ? sites->covering(account.address.host) : nullptr;
    const Policy policy =
        site == nullptr ? standard_policy(usual_generated_length) : read_rules(site->rules);
    return {make_generator(policy, {})->generate(random), site == nullptr ? "" : site->domain};
}

std::optional<std::size_t> find_again(const Account& account, const Findings& others,
                                      const NewPasswords& taken) {
    std::optional<std::size_t> found;
    int best_likeness = 0;
    for (std::size_t place = 0; place < others.accounts.size(); ++place) {
        const Account& other = others.accounts[place];
        const bool has_nothing_in_common =
            account.label().empty() && other.password != account.password;
        if (has_nothing_in_common || other.label() != account.label() ||
            other.user != account.user || taken.contains(place)) {
            continue;
        }
        // One user may have several accounts at a site.
        const int likeness = (other.password == account.password ? 4 : 0) +
                             (other.address.host == account.address.host ? 2 : 0) +
                             (other.name == account.name ? 1 : 0);
        if (likeness > best_likeness) {
            found = place;
            best_likeness = likeness;
        }
    }
    return found;
}

} // namespace parlor::audit
