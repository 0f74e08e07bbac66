#include "model/audit/session/new_passwords.h"

#include "model/files/paths.h"
#include "model/password/generation/pin.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/password/policy/site_rules.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor::audit {
namespace {

/// "Wells Fargo" is "wellsfargo".
std::string squeezed(std::string_view name) {
    std::string letters = in_small_letters(name);
    std::erase_if(letters, [](char one) { return one == ' ' || one == '-' || one == '_'; });
    return letters;
}

/// The more closely a policy's name fits an account, the higher. 0 if it is for another site.
std::size_t fit_of(const std::string& policy_name, const Account& account) {
    const Address& address = account.address;
    if (const auto named = read_address(policy_name); named && named->site == address.site) {
        return ("." + address.host).ends_with("." + named->host) ? 2 + named->host.size() : 2;
    }
    const std::string name = squeezed(policy_name);
    return name == squeezed(address.site.substr(0, address.site.find('.'))) ||
                   name == squeezed(account.name)
               ? 1
               : 0;
}

std::optional<NamedPolicy> saved_policy_for(const Account& account,
                                            const PasswordSettings& settings) {
    std::optional<NamedPolicy> best;
    std::size_t best_fit = 0;
    for (NamedPolicy& policy : settings.policies()) {
        if (const std::size_t fit = fit_of(policy.name, account); fit > best_fit) {
            best_fit = fit;
            best = std::move(policy);
        }
    }
    return best;
}

/// For a site whose rules are unknown, or have proved wrong.
Policy usual_policy(const Recipe& recipe) {
    return recipe.letters_and_digits
               ? read_rules("required: upper; required: lower; required: digit;")
               : standard_policy(recipe.length.value_or(usual_generated_length));
}

std::string generate_by(const Policy& policy, const Recipe& recipe, FairRandom& random) {
    const std::string marks = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    return make_generator(policy, {.length = recipe.length,
                                   .excluded = recipe.letters_and_digits ? marks : ""})
        ->generate(random);
}

} // namespace

Recipe first_recipe_for(const Account& account, const PasswordSettings& settings) {
    if (account.is_pin()) {
        return {.length = std::max(static_cast<int>(account.password.size()), shortest_pin),
                .is_pin = true};
    }
    if (auto saved = saved_policy_for(account, settings)) {
        return {.policy = PolicyChoice::custom(std::move(*saved)), .is_users_policy = true};
    }
    const std::filesystem::path file = path_from_utf8(settings.site_rules_path());
    std::error_code ignored;
    const auto sites =
        is_regular_file(file, ignored) ? SiteRules::open(file) : SiteRules::built_in();
    const Site* site = sites ? sites->covering(account.address.host) : nullptr;
    return site == nullptr ? Recipe{} : Recipe{PolicyChoice::custom({site->domain, site->rules})};
}

std::vector<Recipe> recipes_after(const NewPassword& refused, const PasswordSettings& settings) {
    const Recipe& last = refused.recipe;
    if (last.is_pin) {
        return {last};
    }
    std::vector<Recipe> recipes;
    const auto offer_length = [&](int length) {
        if (std::cmp_less(length, count_code_points(refused.text))) {
            recipes.emplace_back(last).length = length;
        }
    };
    offer_length(16);
    offer_length(12);
    if (!last.letters_and_digits) {
        recipes.emplace_back(last).letters_and_digits = true;
    }
    recipes.push_back(last);
    offer_length(8); // It is only Fair, so it is never the first offer.
    const auto offer_policy = [&](PolicyChoice policy) {
        if (Recipe recipe{.policy = std::move(policy), .is_users_policy = true}; recipe != last) {
            recipes.push_back(std::move(recipe));
        }
    };
    offer_policy(PolicyChoice::nist());
    for (NamedPolicy& policy : settings.policies()) {
        offer_policy(PolicyChoice::custom(std::move(policy)));
    }
    return recipes;
}

NewPassword make_new_password(Recipe recipe) {
    FairRandom random(system_random);
    if (recipe.is_pin) {
        return {make_pin_generator(CharacterSet::digit(), recipe.length.value())->generate(random),
                recipe};
    }
    try {
        if (recipe.policy) {
            return {generate_by(recipe.policy->resolve(), recipe, random), recipe};
        }
    } catch (const PasswordError&) {
        // What the user asks for after a refusal counts for more than rules that led to it.
        if (!recipe.length && !recipe.letters_and_digits) {
            throw;
        }
        recipe.policy.reset();
    }
    return {generate_by(usual_policy(recipe), recipe, random), recipe};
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
