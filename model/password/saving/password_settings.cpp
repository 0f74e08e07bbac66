#include "model/password/saving/password_settings.h"

#include "model/password/password_error.h"
#include "model/password/saving/policy_choice.h"
#include "model/text/unicode.h"

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace parlor {
namespace {

constexpr auto minimum_key = "password/minimum";
constexpr auto policy_key = "password/policy";
constexpr auto hidden_key = "password/hidden";
constexpr auto breach_path_key = "password/breach_file";
constexpr auto site_rules_path_key = "password/site_rules_file";
constexpr auto policies_group = "password/policies";
constexpr auto generator_group = "password/generator";
constexpr auto kind_key = "password/kind";

std::string kind_group(PasswordKind kind) {
    return fmt::format("password/kinds/{}", kind_name(kind));
}

GeneratorOptions read_options(const Settings& settings, const std::string& group) {
    return {settings.number(group + "/length"), settings.text(group + "/excluded").value_or(""),
            settings.flag(group + "/no_lookalikes"), settings.number(group + "/words"),
            settings.text(group + "/separator")};
}

void write_options(Settings& settings, const std::string& group, const GeneratorOptions& options) {
    for (const char* key : {"/length", "/words", "/separator"}) {
        settings.remove(group + key);
    }
    if (options.length) {
        settings.set_number(group + "/length", *options.length);
    }
    if (options.words) {
        settings.set_number(group + "/words", *options.words);
    }
    if (options.separator) {
        settings.set_text(group + "/separator", *options.separator);
    }
    settings.set_text(group + "/excluded", options.excluded);
    settings.set_flag(group + "/no_lookalikes", options.no_lookalikes);
}

CompanyRules read_company_rules(const Settings& settings, const std::string& group) {
    return {settings.number(group + "/classes").value_or(0),
            read_banned_words(settings.text(group + "/banned").value_or("")),
            verdict_named(settings.text(group + "/verdict").value_or(""))
                .value_or(PasswordVerdict::change)};
}

void write_company_rules(Settings& settings, const std::string& group, const CompanyRules& rules) {
    if (rules == CompanyRules()) {
        for (const char* key : {"/classes", "/banned", "/verdict"}) {
            settings.remove(group + key);
        }
    } else {
        settings.set_number(group + "/classes", rules.min_classes);
        settings.set_text(group + "/banned", write_banned_words(rules.banned_words));
        settings.set_text(group + "/verdict", std::string(verdict_name(rules.lowest_verdict)));
    }
}

std::string policy_group(const std::string& slot) {
    return fmt::format("{}/{}", policies_group, slot);
}

/// The group that holds the policy of this name.
std::optional<std::string> find_policy_group(const Settings& settings, const std::string& name) {
    for (const std::string& slot : settings.groups(policies_group)) {
        if (settings.text(policy_group(slot) + "/name") == name) {
            return policy_group(slot);
        }
    }
    return std::nullopt;
}

std::string free_policy_group(const Settings& settings) {
    const std::vector<std::string> slots = settings.groups(policies_group);
    const std::set<std::string> taken(slots.begin(), slots.end());
    int number = 1;
    while (taken.contains(std::to_string(number))) {
        ++number;
    }
    return policy_group(std::to_string(number));
}

/// A text may stay as long as the `saved` one that it replaces.
void require_length(LimitFault::Kind what, const std::string& text, std::size_t limit,
                    const std::optional<std::string>& saved) {
    if (count_code_points(text) > std::max(limit, count_code_points(saved.value_or("")))) {
        throw PasswordError(LimitFault{what, static_cast<long long>(limit)});
    }
}

/// The settings are text, but a name on Linux is any bytes. No absolute path begins like this.
constexpr std::string_view bytes_prefix = "bytes:";

std::string path_as_text(const std::string& path) {
    return is_valid_utf8(path) ? path : std::string(bytes_prefix) + boost::algorithm::hex(path);
}

std::string path_from_text(const std::string& text) {
    try {
        return text.starts_with(bytes_prefix)
                   ? boost::algorithm::unhex(text.substr(bytes_prefix.size()))
                   : text;
    } catch (const boost::algorithm::hex_decode_error&) {
        return text;
    }
}

std::optional<LimitFault> policy_name_fault(const std::string& name) {
    const std::u32string characters = to_code_points(name);
    if (trim_white_space(name).empty()) {
        return LimitFault{LimitFault::Kind::no_name};
    }
    if (characters.size() > longest_policy_name ||
        std::ranges::any_of(characters, [](char32_t character) { return character < U' '; })) {
        return LimitFault{LimitFault::Kind::bad_name, longest_policy_name};
    }
    if (name == standard_policy_name || name == nist_policy_name) {
        return LimitFault{.kind = LimitFault::Kind::built_in_name, .name = name};
    }
    return std::nullopt;
}

} // namespace

Policy NamedPolicy::to_policy() const {
    Policy policy = PolicyChoice::custom(*this).resolve();
    require_possible(policy);
    return policy;
}

int PasswordSettings::standard_minimum() const {
    const int minimum = store_.read().number(minimum_key).value_or(0);
    return is_standard_minimum(minimum) ? minimum : usual_standard_minimum;
}

void PasswordSettings::set_standard_minimum(int minimum) {
    set_text(minimum_key, std::to_string(minimum));
}

std::string PasswordSettings::policy_in_use() const {
    return store_.read().text(policy_key).value_or(std::string(standard_policy_name));
}

void PasswordSettings::set_policy_in_use(const std::string& name) {
    require_length(LimitFault::Kind::chosen_name, name, longest_policy_name, policy_in_use());
    set_text(policy_key, name);
}

std::vector<NamedPolicy> PasswordSettings::policies() const {
    const Settings settings = store_.read();
    std::vector<NamedPolicy> policies;
    std::set<std::string> names;
    for (const std::string& slot : settings.groups(policies_group)) {
        const auto text = [&](const char* key) {
            return settings.text(policy_group(slot) + key).value_or("");
        };
        NamedPolicy policy{text("/name"), text("/rules"), text("/forbidden"),
                           read_company_rules(settings, policy_group(slot))};
        if (!policy_name_fault(policy.name) && names.insert(policy.name).second) {
            policies.push_back(std::move(policy));
        }
    }
    std::ranges::stable_sort(policies, {},
                             [](const NamedPolicy& one) { return ascii_lower_case(one.name); });
    return policies;
}

void PasswordSettings::save_policy(const NamedPolicy& policy) {
    replace_policy(policy.name, policy);
}

void PasswordSettings::replace_policy(const std::string& old_name, const NamedPolicy& policy) {
    if (const auto fault = policy_name_fault(policy.name)) {
        throw PasswordError(*fault);
    }
    const Settings saved = store_.read();
    const std::optional<std::string> old = find_policy_group(saved, old_name);
    if (!old && !find_policy_group(saved, policy.name) &&
        policies().size() >= most_saved_policies) {
        throw PasswordError(LimitFault{LimitFault::Kind::saved_policies, most_saved_policies});
    }
    require_length(LimitFault::Kind::forbidden_characters, policy.forbidden, most_listed_characters,
                   old ? saved.text(*old + "/forbidden") : std::nullopt);
    static_cast<void>(policy.to_policy());

    store_.update([old_name, policy](Settings& settings) {
        const auto renamed = find_policy_group(settings, old_name);
        const std::string group = find_policy_group(settings, policy.name)
                                      .value_or(renamed.value_or(free_policy_group(settings)));
        if (renamed && renamed != group) {
            settings.remove(*renamed);
        }
        settings.set_text(group + "/name", policy.name);
        settings.set_text(group + "/rules", policy.rules);
        settings.set_text(group + "/forbidden", policy.forbidden);
        write_company_rules(settings, group, policy.company);
    });
}

void PasswordSettings::remove_policy(const std::string& name) {
    store_.update([name](Settings& settings) {
        if (const auto group = find_policy_group(settings, name)) {
            settings.remove(*group);
        }
    });
}

GeneratorOptions PasswordSettings::generator_options() const {
    return read_options(store_.read(), generator_group);
}

void PasswordSettings::require_savable(const GeneratorOptions& options) const {
    const GeneratorOptions saved = generator_options();
    require_length(LimitFault::Kind::excluded_characters, options.excluded, most_listed_characters,
                   saved.excluded);
    require_length(LimitFault::Kind::separator, options.separator.value_or(""),
                   most_listed_characters, saved.separator);
}

PasswordKind PasswordSettings::kind_in_use() const {
    return kind_named(store_.read().text(kind_key).value_or(""))
        .value_or(generator_options().words ? PasswordKind::passphrase : PasswordKind::password);
}

void PasswordSettings::set_kind_in_use(PasswordKind kind) {
    set_text(kind_key, std::string(kind_name(kind)));
}

GeneratorOptions PasswordSettings::options_of(PasswordKind kind) const {
    const Settings settings = store_.read();
    const bool inherits = (kind == PasswordKind::password || kind == PasswordKind::passphrase) &&
                          !settings.text(kind_group(kind) + "/no_lookalikes");
    GeneratorOptions options =
        read_options(settings, inherits ? generator_group : kind_group(kind));
    options.kind = kind;
    (kind == PasswordKind::passphrase ? options.length : options.words).reset();
    return options;
}

void PasswordSettings::set_options_of_kind(const GeneratorOptions& options) {
    require_savable(options);
    store_.update([options](Settings& settings) {
        write_options(settings, kind_group(options.kind), options);
    });
}

bool PasswordSettings::hidden() const {
    return store_.read().flag(hidden_key);
}

void PasswordSettings::set_hidden(bool hidden) {
    store_.update([hidden](Settings& settings) { settings.set_flag(hidden_key, hidden); });
}

std::string PasswordSettings::breach_path() const {
    return path_from_text(store_.read().text(breach_path_key).value_or(""));
}

void PasswordSettings::set_breach_path(const std::string& path) {
    require_length(LimitFault::Kind::path, path, longest_saved_path, breach_path());
    set_text(breach_path_key, path_as_text(path));
}

std::string PasswordSettings::site_rules_path() const {
    return path_from_text(store_.read().text(site_rules_path_key).value_or(""));
}

void PasswordSettings::set_site_rules_path(const std::string& path) {
    require_length(LimitFault::Kind::path, path, longest_saved_path, site_rules_path());
    set_text(site_rules_path_key, path_as_text(path));
}

void PasswordSettings::set_text(const char* key, const std::string& text) {
    store_.update([key, text](Settings& settings) { settings.set_text(key, text); });
}

} // namespace parlor
