#pragma once

#include "controller/password/policy_form.h"
#include "controller/password/site_picker.h"

namespace parlor {

struct PolicyEditorDisplay {
    /// "New policy", and then the saved ones.
    std::vector<std::string> choices;
    std::size_t chosen = 0;
    NamedPolicy policy;
    PolicyForm form;
    bool can_delete = false;
    /// What is wrong, or that nothing is.
    std::string message;
};

/// The Policies dialog. Its boxes and its rules are two ways to say one policy: an edit to either
/// rewrites the other. After each call, the dialog shows display().
class PolicyEditor {
public:
    /// Starts on the saved policy of that name, or else on a new one.
    PolicyEditor(PasswordSettings& settings, const std::string& name);

    void choose(std::size_t index);
    void edit_name(const std::string& name);
    void edit_forbidden(const std::string& characters);
    void edit_form(const PolicyForm& form);
    void edit_rules(const std::string& rules);
    [[nodiscard]] SitePicker site_picker() { return SitePicker(settings_); }
    void take_site(const NamedPolicy& site);

    /// False, with the reason in the message, if the policy can't be saved.
    [[nodiscard]] bool save();
    void delete_chosen();

    [[nodiscard]] const PolicyEditorDisplay& display() const { return display_; }
    /// The name of the policy that was saved, if one was.
    [[nodiscard]] const std::optional<std::string>& saved() const { return saved_; }

private:
    void list_policies(const std::string& chosen);
    void judge();

    PasswordSettings& settings_;
    std::vector<NamedPolicy> policies_;
    /// What the rules said when they last could be read.
    Policy readable_;
    std::optional<std::string> form_fault_;
    std::optional<std::string> saved_;
    PolicyEditorDisplay display_;
};

} // namespace parlor
