#include "controller/password/site_picker.h"

#include "controller/password/typed_path.h"
#include "model/files/file_error.h"
#include "model/password/password_error.h"

namespace parlor {

SitePicker::SitePicker(PasswordSettings& settings) : settings_(settings) {
    open(settings_.site_rules_path());
}

void SitePicker::open(const std::string& path) {
    path_ = tidy_typed_path(path);
    found_.clear();
    sites_.reset();
    choice_.reset();
    display_ = {.detail = "Choose your password-rules.json."};
    if (path_.empty()) {
        return;
    }
    try {
        sites_ = SiteRules::open(path_from_utf8(path_));
    } catch (const FileError& error) {
        display_.detail = error.what();
        return;
    }
    if (path_ != settings_.site_rules_path()) {
        settings_.set_site_rules_path(path_);
    }
    search(search_);
}

void SitePicker::search(const std::string& text) {
    search_ = text;
    if (!sites_) {
        return;
    }
    found_ = sites_->search(search_);
    choice_.reset();
    display_ = {.detail = "The file has no rules for that site."};
    for (const Site* site : found_) {
        display_.sites.push_back(site->domain);
    }
    if (!found_.empty()) {
        select(0);
    }
}

void SitePicker::select(std::size_t index) {
    const Site& site = *found_.at(index);
    display_.selected = index;
    display_.detail = site.rules;
    choice_ = NamedPolicy{site.domain, site.rules};
    try {
        static_cast<void>(choice_->to_policy());
    } catch (const PasswordError& error) {
        display_.detail = std::string(error.what()) + "\n" + site.rules;
        choice_.reset();
    }
}

} // namespace parlor
