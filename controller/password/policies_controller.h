#pragma once

#include "controller/password/policy_form.h"
#include "controller/shell/dialog_view.h"
#include "model/password/checker.h"

namespace parlor::password {

/// The boxes and the rules are two ways to say one policy: an edit to either rewrites the other.
class PoliciesController {
public:
    enum class Command { remove, from_site, save, cancel };

    struct State {
        /// "New policy", and then the saved ones.
        std::vector<std::string> choices;
        std::size_t chosen = 0;
        NamedPolicy policy;
        PolicyForm form;
        CompanyForm company;
        /// What may be the lowest verdict.
        std::vector<std::string> verdicts;
        /// The boxes that narrow what is allowed.
        bool allowed_enabled = false;
        /// What is wrong, or that nothing is.
        std::string message;
        CommandStates commands;
    };

    class View : public DialogView<State> {
    public:
        /// Empty if cancelled.
        virtual std::optional<NamedPolicy> open_site_rules(PasswordSettings& settings) = 0;
    };

    /// Starts on the policy in use if that is the user's own, and else on a new one.
    PoliciesController(View& view, Prompts& prompts, Checker& checker);

    void show() { view_.show(state()); }
    void run(Command command);
    void choose(std::size_t place);
    void edit_name(std::string name);
    void edit_forbidden(std::string characters);
    void edit_form(PolicyForm form);
    void edit_company(CompanyForm form);
    void edit_rules(std::string rules);

private:
    [[nodiscard]] State state() const;
    /// Puts it in the boxes, as an edit of the saved policy of its name if there is one.
    void take(const NamedPolicy& policy);
    void read_rules_into_form();
    /// Asks first if there are edits to lose.
    [[nodiscard]] bool may_leave();
    [[nodiscard]] std::string message() const;
    void remove();
    void save();

    View& view_;
    Prompts& prompts_;
    Checker& checker_;
    std::vector<NamedPolicy> saved_;
    /// The saved policy that is being edited; empty for a new one.
    std::optional<std::size_t> edited_;
    NamedPolicy policy_;
    PolicyForm form_;
    CompanyForm company_;
    /// What the rules said when they last could be read.
    Policy readable_;
    std::optional<std::string> form_fault_;
    std::optional<std::string> company_fault_;
};

} // namespace parlor::password
