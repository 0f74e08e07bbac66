#include "view/cli/password/policy_options.h"

#include "model/files/paths.h"
#include "model/password/minimum_length.h"
#include "model/password/password_error.h"
#include "model/password/policy/site_rules.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace parlor::cli {

void PolicyOptions::add_to(CLI::App& parser) {
    auto* built_in =
        add_text_option(parser, "--policy", built_in_, "A built-in policy; standard unless told")
            ->check(CLI::IsMember({"standard", "nist"}).description(""))
            ->type_name("standard|nist");
    add_count_option(parser, "--min-length", min_length_,
                     "The minimum length: 12 for standard; it can only raise another policy's");
    auto* rules =
        add_text_option(parser, "--rules", rules_, "A policy in Apple's Password Rules language");
    auto* site = add_text_option(parser, "--site", site_, "A site's policy, by domain or address")
                     ->type_name("DOMAIN");
    auto* site_rules = add_text_option(parser, "--site-rules", site_rules_,
                                       "The password-rules.json that lists the site")
                           ->type_name("FILE");
    built_in->excludes(rules, site);
    rules->excludes(site);
    site->needs(site_rules);
    site_rules->needs(site);
}

Policy PolicyOptions::policy() const {
    Policy policy = choice().resolve();
    const int least = least_minimum(policy);
    if (min_length_ && *min_length_ < least) {
        throw PasswordError(fmt::format("--min-length must be {} or more for this policy.", least));
    }
    policy.min_length = min_length_.value_or(policy.min_length);
    return policy;
}

PolicyChoice PolicyOptions::choice() const {
    if (rules_) {
        return PolicyChoice::custom({.rules = *rules_});
    }
    if (site_ && site_rules_) {
        const SiteRules sites = SiteRules::open(path_from_utf8(*site_rules_));
        if (const Site* site = sites.covering(*site_)) {
            return PolicyChoice::custom({site->domain, site->rules});
        }
        throw PasswordError(
            fmt::format(R"("{}" has no rules for the site "{}".)", *site_rules_, *site_));
    }
    return built_in_ == "nist" ? PolicyChoice::nist() : PolicyChoice();
}

CLI::Option* add_count_option(CLI::App& parser, const std::string& name, std::optional<int>& count,
                              const std::string& help) {
    const auto read = [&count, name](const std::string& text) {
        count = read_typed_count(text);
        if (!count) {
            throw CLI::ValidationError(name, fmt::format("\"{}\" is not a count.", text));
        }
    };
    return parser.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_text_option(CLI::App& parser, const std::string& name,
                             std::optional<std::string>& text, const std::string& help) {
    return parser.add_option_function<std::string>(
        name, [&text](const std::string& given) { text = given; }, help);
}

} // namespace parlor::cli
