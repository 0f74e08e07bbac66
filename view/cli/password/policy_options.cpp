#include "view/cli/password/policy_options.h"

#include "controller/password/words.h"
#include "model/files/paths.h"
#include "model/password/policy/minimum_length.h"
#include "model/password/policy/site_rules.h"
#include "model/password/policy_file.h"
#include "view/cli/console.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace parlor::cli {
namespace {

NamedPolicy policy_of_site(const std::string& site, const std::optional<std::string>& file) {
    const auto sites = file ? SiteRules::open(path_from_utf8(*file)) : SiteRules::built_in();
    if (!sites) {
        throw std::runtime_error(
            "--site requires --site-rules, as this copy of Parlor carries no list of sites.");
    }
    const std::vector<const Site*> meant = sites->meant_by(site);
    if (meant.empty()) {
        throw std::runtime_error(
            file
                ? fmt::format(R"("{}" has no rules for the site "{}".)", *file, site)
                : fmt::format(
                      R"(Parlor knows no rules for the site "{}". A newer list, given with --site-rules, may.)",
                      site));
    }
    if (meant.size() > 1) {
        throw std::runtime_error(
            fmt::format(R"("{}" may be {} sites, such as {} or {}. Give its domain.)", site,
                        meant.size(), meant[0]->domain, meant[1]->domain));
    }
    return {meant[0]->domain, meant[0]->rules};
}

} // namespace

void PolicyOptions::add_to(CLI::App& parser) {
    auto* built_in =
        add_text_option(parser, "--policy", built_in_, "A built-in policy; standard by default")
            ->check(CLI::IsMember({"standard", "nist"}).description(""))
            ->type_name("standard|nist");
    add_count_option(parser, "--min-length", min_length_,
                     "The minimum length: 12 for standard; it can only raise another policy's");
    auto* rules =
        add_text_option(parser, "--rules", rules_, "A policy in Apple's Password Rules language");
    auto* site =
        add_text_option(parser, "--site", site_, "A site's policy, by name, domain or address")
            ->type_name("SITE");
    auto* site_rules = add_text_option(parser, "--site-rules", site_rules_,
                                       "A password-rules.json, in place of any that Parlor carries")
                           ->type_name("FILE");
    auto* file = add_text_option(parser, "--policy-file", file_, "A policy that Parlor exported")
                     ->type_name("FILE");
    built_in->excludes(rules, site, file);
    rules->excludes(site, file);
    site->excludes(file);
    site_rules->needs(site);
}

Policy PolicyOptions::policy(const std::optional<Policy>& unless_named) const {
    const PolicyChoice chosen = choice();
    const bool custom = chosen.kind == Policy::Kind::custom;
    Policy policy = unless_named && !custom && !built_in_ ? *unless_named : chosen.resolve();
    if (const std::string notice = custom ? password::words::range_notice(chosen.named.rules) : "";
        !notice.empty()) {
        write_error("parlor-cli: " + notice + "\n");
    }
    const int least = least_minimum(policy);
    if (min_length_ && *min_length_ < least) {
        throw std::runtime_error(
            fmt::format("--min-length must be {} or more for this policy.", least));
    }
    policy.min_length = min_length_.value_or(policy.min_length);
    return policy;
}

PolicyChoice PolicyOptions::choice() const {
    if (rules_) {
        return PolicyChoice::custom({.rules = *rules_});
    }
    if (site_) {
        return PolicyChoice::custom(policy_of_site(*site_, site_rules_));
    }
    if (file_) {
        return PolicyChoice::custom(open_policy_file(path_from_utf8(*file_)));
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
