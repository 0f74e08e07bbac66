#include "model/audit/sites/site_directory.h"

#include "model/password/policy/carried_sites.h"

#include <nlohmann/json.hpp>

#include <set>

namespace parlor::audit {
namespace {

/// The value of the host, or of the nearest domain above it.
template <typename Value>
std::optional<Value> by_suffix(const std::map<std::string, Value, std::less<>>& domains,
                               std::string_view host) {
    for (std::size_t start = 0; start < host.size();) {
        if (const auto found = domains.find(host.substr(start)); found != domains.end()) {
            return found->second;
        }
        start = std::min(host.find('.', start), host.size()) + 1;
    }
    return std::nullopt;
}

} // namespace

SiteDirectory SiteDirectory::carried() {
    SiteDirectory sites;
    for (const auto json :
         {carried::shared_credentials(), carried::shared_credentials_historical()}) {
        sites.add_shared_accounts(json.empty() ? "[]" : json);
    }
    const std::string_view pages = carried::change_password_urls();
    sites.add_change_pages(pages.empty() ? "{}" : pages);
    return sites;
}

void SiteDirectory::add_shared_accounts(std::string_view json) {
    for (const nlohmann::json& group : nlohmann::json::parse(json)) {
        const int family = ++last_family_;
        std::set<int> absorbed;
        for (const char* list : {"shared", "from", "to"}) {
            for (const std::string& domain : group.value(list, std::vector<std::string>())) {
                absorbed.insert(families_.try_emplace(domain, family).first->second);
            }
        }
        if (absorbed != std::set{family}) {
            for (auto& [domain, its_family] : families_) {
                its_family = absorbed.contains(its_family) ? family : its_family;
            }
        }
    }
}

void SiteDirectory::add_change_pages(std::string_view json) {
    for (const auto& [domain, page] :
         nlohmann::json::parse(json).get<std::map<std::string, std::string>>()) {
        if (page.starts_with("https://") || page.starts_with("http://")) {
            change_pages_[domain] = page;
        }
    }
}

std::optional<int> SiteDirectory::family_of(std::string_view host) const {
    return by_suffix(families_, host);
}

std::string SiteDirectory::page_of(const Address& address) const {
    return address.home_page.empty()
               ? ""
               : by_suffix(change_pages_, address.host).value_or(address.home_page);
}

} // namespace parlor::audit
