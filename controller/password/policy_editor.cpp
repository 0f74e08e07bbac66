#include "controller/password/policy_editor.h"

#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {

PolicyEditor::PolicyEditor(PasswordSettings& settings, const std::string& name)
    : settings_(settings) {
    list_policies(name);
    choose(display_.chosen);
}

void PolicyEditor::choose(std::size_t index) {
    const NamedPolicy fresh{"", "minlength: 12; allowed: ascii-printable;"};
    display_.chosen = index;
    display_.can_delete = index > 0;
    display_.policy = index > 0 ? policies_.at(index - 1) : fresh;
    readable_ = {};
    display_.form = to_form(readable_);
    edit_rules(display_.policy.rules);
}

void PolicyEditor::edit_name(const std::string& name) {
    display_.policy.name = name;
    judge();
}

void PolicyEditor::edit_forbidden(const std::string& characters) {
    display_.policy.forbidden = characters;
    judge();
}

void PolicyEditor::edit_form(const PolicyForm& form) {
    display_.form = form;
    try {
        display_.policy.rules = write_rules(to_policy(form, readable_));
        form_fault_.reset();
    } catch (const PasswordError& error) {
        form_fault_ = error.what();
    }
    judge();
}

void PolicyEditor::edit_rules(const std::string& rules) {
    display_.policy.rules = rules;
    form_fault_.reset();
    try {
        readable_ = read_rules(rules);
    } catch (const PasswordError& error) {
        display_.message = error.what();
        return;
    }
    display_.form = to_form(readable_);
    judge();
}

void PolicyEditor::take_site(const NamedPolicy& site) {
    list_policies(site.name);
    display_.can_delete = display_.chosen > 0;
    display_.policy = site;
    edit_rules(site.rules);
}

bool PolicyEditor::save() {
    NamedPolicy policy = display_.policy;
    policy.name = trim_white_space(policy.name);
    const std::string old_name = display_.chosen > 0 ? display_.choices[display_.chosen] : "";
    const std::vector<NamedPolicy> others = settings_.policies();
    const bool taken = policy.name != old_name &&
                       std::ranges::find(others, policy.name, &NamedPolicy::name) != others.end();
    if (form_fault_ || taken) {
        display_.message = form_fault_.value_or(fmt::format(
            "There is already a policy named \"{}\". Choose another name.", policy.name));
        return false;
    }
    try {
        settings_.save_policy(policy);
    } catch (const PasswordError& error) {
        display_.message = error.what();
        return false;
    }
    if (display_.chosen > 0 && old_name != policy.name) {
        settings_.remove_policy(old_name);
    }
    saved_ = policy.name;
    return true;
}

void PolicyEditor::delete_chosen() {
    settings_.remove_policy(policies_.at(display_.chosen - 1).name);
    list_policies("");
    choose(0);
}

void PolicyEditor::list_policies(const std::string& chosen) {
    policies_ = settings_.policies();
    display_.choices = {"New policy"};
    display_.chosen = 0;
    for (const NamedPolicy& policy : policies_) {
        display_.chosen = policy.name == chosen ? display_.choices.size() : display_.chosen;
        display_.choices.push_back(policy.name);
    }
}

void PolicyEditor::judge() {
    try {
        static_cast<void>(display_.policy.to_policy());
        display_.message = form_fault_.value_or("This policy can be met.");
    } catch (const PasswordError& error) {
        display_.message = form_fault_.value_or(error.what());
    }
}

} // namespace parlor
