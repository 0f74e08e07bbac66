#include "model/password/policy/site_rules.h"

#include "model/files/paths.h"
#include "model/password/policy/carried_sites.h"
#include "model/password/policy/character_set.h"
#include "model/password/policy/json_file.h"
#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace parlor {
namespace {

constexpr std::size_t longest_domain = 253;

/// "example.com" from "https://Me@Example.com:443/login".
std::string host_of(std::string_view address) {
    std::string host = ascii_lower_case(trim_white_space(address));
    if (const std::size_t slashes = host.find("//");
        slashes != std::string::npos && slashes == host.find_first_of("/?#")) {
        host.erase(0, slashes + 2);
    }
    host = host.substr(0, host.find_first_of("/\\?#"));
    host.erase(0, host.rfind('@') + 1);
    host = host.substr(0, host.find(':'));
    return host.ends_with('.') ? host.substr(0, host.size() - 1) : host;
}

/// "bankofamerica" from "Bank of America" or "bank-of-america"; "homedepot" from "The Home Depot".
std::string squeezed_name(std::string_view name) {
    const std::string words = ascii_lower_case(trim_white_space(name));
    std::string letters;
    for (const char32_t character :
         to_code_points(words.substr(words.starts_with("the ") ? 4 : 0))) {
        const char32_t plain = small_letter(base_character(character).value_or(U' '));
        if (!CharacterSet::special().contains(plain) && plain != U'’') {
            append_utf8(letters, plain);
        }
    }
    return letters;
}

/// "shop" from "login.shop.de" or "shop.co.uk".
std::string_view own_name_of(std::string_view domain) {
    const auto take_last = [&] {
        const std::size_t dot = domain.rfind('.');
        const std::string_view last = domain.substr(dot + 1);
        domain = domain.substr(0, dot == std::string_view::npos ? 0 : dot);
        return last;
    };
    const bool of_a_country = take_last().size() == 2;
    const std::string_view name = take_last();
    return of_a_country && name.size() <= 3 && !domain.empty() ? take_last() : name;
}

} // namespace

SiteRules::SiteRules(std::string_view json, std::string_view name) {
    using enum PolicyFileFault::Kind;
    constexpr auto type = PolicyFileType::site_rules;
    const nlohmann::json root = parse_json_text(type, name, json);
    if (!root.is_object() || root.empty()) {
        throw PolicyFileError(type, name, {no_sites});
    }
    for (const auto& item : root.items()) {
        const nlohmann::json& entry = item.value();
        const auto rules = entry.find("password-rules");
        const auto exact = entry.find("exact-domain-match-only");
        if (rules == entry.end() || !rules->is_string()) {
            throw PolicyFileError(type, name, {site_without_rules, item.key()});
        }
        if (exact != entry.end() && !exact->is_boolean()) {
            throw PolicyFileError(type, name, {site_with_bad_flag, item.key()});
        }
        const std::string domain = host_of(item.key());
        sites_[domain] = {domain, rules->get<std::string>(),
                          exact == entry.end() || *exact == false};
    }
}

SiteRules SiteRules::open(const std::filesystem::path& file) {
    return {read_json_text(PolicyFileType::site_rules, file), path_to_utf8(file)};
}

std::optional<SiteRules> SiteRules::built_in() {
    const std::string_view json = carried::password_rules();
    return json.empty() ? std::nullopt : std::optional(SiteRules(json, "password-rules.json"));
}

const Site* SiteRules::covering(std::string_view address) const {
    const std::string host = host_of(address);
    for (std::size_t start = 0; start < host.size();) {
        const auto found = sites_.find(host.substr(start));
        if (found != sites_.end() && (start == 0 || found->second.covers_subdomains)) {
            return &found->second;
        }
        // Skipping what no domain could reach keeps a host of countless dots cheap.
        start = std::max(start, host.size() - std::min(host.size(), longest_domain + 1));
        start = std::min(host.find('.', start), host.size()) + 1;
    }
    return nullptr;
}

std::vector<const Site*> SiteRules::meant_by(std::string_view text) const {
    if (const Site* site = covering(text)) {
        return {site};
    }
    const std::string name = squeezed_name(text.substr(0, longest_domain));
    // An address that no site covers must not be taken for another site's name.
    if (name.empty() || (text.find('.') != std::string_view::npos &&
                         trim_white_space(text).find(' ') == std::string::npos)) {
        return {};
    }
    if (const auto usual = sites_.find(name + ".com"); usual != sites_.end()) {
        return {&usual->second};
    }
    std::vector<const Site*> found;
    for (const auto& [domain, site] : sites_) {
        if (squeezed_name(own_name_of(domain)) == name) {
            found.push_back(&site);
        }
    }
    return found;
}

std::vector<const Site*> SiteRules::search(std::string_view text) const {
    std::vector<const Site*> found = meant_by(text);
    const std::set<const Site*> meant(found.begin(), found.end());
    const std::string part = host_of(text);
    const std::string name = squeezed_name(text.substr(0, longest_domain));
    const bool by_name = !name.empty() && part.find('.') == std::string::npos;
    for (const auto& [domain, site] : sites_) {
        if (!meant.contains(&site) && (domain.find(part) != std::string::npos ||
                                       (by_name && domain.find(name) != std::string::npos))) {
            found.push_back(&site);
        }
    }
    return found;
}

} // namespace parlor
