#include "model/password/policy/site_rules.h"

#include "model/files/file_error.h"
#include "model/text/text_reader.h"
#include "model/text/unicode.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace parlor {
namespace {

constexpr std::string_view site_rules_action = "read site rules from";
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

/// Looked for before parsing, so that a file of nothing but brackets costs no memory.
bool nests_too_deeply(std::string_view json) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t index = 0; index < json.size(); ++index) {
        const char byte = json[index];
        if (in_string) {
            index += byte == '\\' ? 1 : 0;
            in_string = byte != '"';
        } else if (byte == '"') {
            in_string = true;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if ((byte == '[' || byte == '{') && ++depth > deepest_site_rules_nesting) {
            return true;
        }
    }
    return false;
}

nlohmann::json parse_site_rules(std::string_view json, std::string_view name) {
    if (nests_too_deeply(json)) {
        throw FileError(
            site_rules_action, name,
            fmt::format("its nesting is over the limit of {} levels", deepest_site_rules_nesting));
    }
    // The library's own messages quote the file, which may be a list of passwords.
    try {
        return nlohmann::json::parse(json);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view read = json.substr(0, error.byte - 1);
        throw FileError(site_rules_action, name,
                        fmt::format("it is not valid JSON at line {}, column {}",
                                    std::ranges::count(read, '\n') + 1,
                                    count_code_points(read.substr(read.rfind('\n') + 1)) + 1));
    } catch (const nlohmann::json::out_of_range&) {
        throw FileError(site_rules_action, name, "it holds a number too large for JSON");
    }
}

} // namespace

SiteRules::SiteRules(std::string_view json, std::string_view name) {
    const nlohmann::json root = parse_site_rules(json, name);
    if (!root.is_object() || root.empty()) {
        throw FileError(site_rules_action, name,
                        "it lists no sites, as a password-rules.json would");
    }
    for (const auto& item : root.items()) {
        const nlohmann::json& entry = item.value();
        const auto rules = entry.find("password-rules");
        const auto exact = entry.find("exact-domain-match-only");
        const auto refuse = [&](std::string_view fault) {
            return FileError(site_rules_action, name,
                             fmt::format("the entry \"{:.80}\" {}", item.key(), fault));
        };
        if (rules == entry.end() || !rules->is_string()) {
            throw refuse("has no \"password-rules\" text");
        }
        if (exact != entry.end() && !exact->is_boolean()) {
            throw refuse("needs true or false for \"exact-domain-match-only\"");
        }
        const std::string domain = host_of(item.key());
        sites_[domain] = {domain, rules->get<std::string>(),
                          exact == entry.end() || *exact == false};
    }
}

SiteRules SiteRules::open(const std::filesystem::path& file) {
    TextReader text{InputFile(file)};
    std::string json;
    for (auto block = text.read(); !block.empty(); block = text.read()) {
        if (text.bytes_read() > largest_site_rules_file) {
            throw FileError(site_rules_action, text.file().name(),
                            fmt::format("it is over the limit of {} MB",
                                        largest_site_rules_file / 1024 / 1024));
        }
        json += block;
    }
    return {json, text.file().name()};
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

std::vector<const Site*> SiteRules::search(std::string_view text) const {
    const Site* best = covering(text);
    std::vector<const Site*> found(best != nullptr ? 1 : 0, best);
    const std::string part = host_of(text);
    for (const auto& [domain, site] : sites_) {
        if (&site != best && domain.find(part) != std::string::npos) {
            found.push_back(&site);
        }
    }
    return found;
}

} // namespace parlor
