#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

inline constexpr std::size_t largest_site_rules_file = 4 * 1024 * 1024;
inline constexpr int deepest_site_rules_nesting = 8;

struct Site {
    std::string domain;
    /// In the language of rules_language.h.
    std::string rules;
    bool covers_subdomains = true;
};

/// The sites of a password-rules.json.
class SiteRules {
public:
    /// Throws a FileError that calls the text `name`.
    SiteRules(std::string_view json, std::string_view name);
    [[nodiscard]] static SiteRules open(const std::filesystem::path& file);
    /// Empty if the build could not get the list.
    [[nodiscard]] static std::optional<SiteRules> built_in();

    /// The site whose rules cover a domain or a web address; null if none does.
    [[nodiscard]] const Site* covering(std::string_view address) const;
    /// That site, or else those with this name, such as "Bank of America". Its .com stands alone.
    [[nodiscard]] std::vector<const Site*> meant_by(std::string_view text) const;
    /// Those sites, and then the ones whose domain holds `text`.
    [[nodiscard]] std::vector<const Site*> search(std::string_view text) const;

private:
    std::map<std::string, Site> sites_;
};

} // namespace parlor
