#pragma once

#include "model/password/password_settings.h"
#include "model/password/policy/site_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace parlor {

struct SitePickerDisplay {
    std::vector<std::string> sites;
    std::optional<std::size_t> selected;
    /// The selected site's rules, or else what to do next or what is wrong.
    std::string detail;
};

/// The Site Rules dialog. After each call, the dialog shows display().
class SitePicker {
public:
    /// Opens the file that was opened last.
    explicit SitePicker(PasswordSettings& settings);

    void open(const std::string& path);
    void search(const std::string& text);
    void select(std::size_t index);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const SitePickerDisplay& display() const { return display_; }
    /// The selected site as a policy, if it has one that can be met.
    [[nodiscard]] const std::optional<NamedPolicy>& choice() const { return choice_; }

private:
    PasswordSettings& settings_;
    std::string path_;
    std::string search_;
    std::optional<SiteRules> sites_;
    std::vector<const Site*> found_;
    std::optional<NamedPolicy> choice_;
    SitePickerDisplay display_;
};

} // namespace parlor
