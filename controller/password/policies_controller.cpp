#include "controller/password/policies_controller.h"

#include "controller/password/words.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::password {
namespace {

NamedPolicy new_policy() {
    return {"", "minlength: 12; allowed: ascii-printable;"};
}

} // namespace

PoliciesController::PoliciesController(View& view, Prompts& prompts, Checker& checker)
    : view_(view), prompts_(prompts), checker_(checker) {
    const PolicyChoice& in_use = checker.policy_in_use();
    take(in_use.kind == Policy::Kind::custom ? in_use.named : new_policy());
}

void PoliciesController::run(Command command) {
    if (!state().commands.allows(command)) {
        return;
    }
    switch (command) {
    case Command::remove:
        return remove();
    case Command::save:
        return save();
    case Command::from_site:
        if (const std::optional<NamedPolicy> site = view_.open_site_rules(checker_.settings())) {
            take(*site);
            show();
        }
    }
}

void PoliciesController::choose(std::size_t place) {
    take(place > 0 ? saved_.at(place - 1) : new_policy());
    show();
}

void PoliciesController::edit_name(std::string name) {
    policy_.name = std::move(name);
    show();
}

void PoliciesController::edit_forbidden(std::string characters) {
    policy_.forbidden = std::move(characters);
    show();
}

void PoliciesController::edit_form(PolicyForm form) {
    form_ = std::move(form);
    try {
        policy_.rules = write_rules(to_policy(form_, readable_));
        form_fault_.reset();
    } catch (const PasswordError& error) {
        form_fault_ = error.what();
    }
    show();
}

void PoliciesController::edit_rules(std::string rules) {
    policy_.rules = std::move(rules);
    read_rules_into_form();
    show();
}

void PoliciesController::take(const NamedPolicy& policy) {
    policy_ = policy;
    saved_ = checker_.settings().policies();
    const auto same = std::ranges::find(saved_, policy_.name, &NamedPolicy::name);
    edited_ = same == saved_.end() ? std::nullopt
                                   : std::optional(static_cast<std::size_t>(same - saved_.begin()));
    readable_ = {};
    form_ = to_form(readable_);
    read_rules_into_form();
}

void PoliciesController::read_rules_into_form() {
    form_fault_.reset();
    try {
        readable_ = read_rules(policy_.rules);
        form_ = to_form(readable_);
    } catch (const PasswordError&) {
        // The boxes keep what the rules last said, and the state's message tells the mistake.
    }
}

void PoliciesController::remove() {
    namespace said = words::deleting;
    const std::string name = saved_.at(edited_.value()).name;
    if (prompts_.confirm(
            {said::title, fmt::format(said::question, "policy"_a = name), said::action})) {
        checker_.settings().remove_policy(name);
        checker_.use_policy(checker_.policy_in_use().named.name);
        view_.focus();
        choose(0);
    }
}

void PoliciesController::save() {
    const NamedPolicy policy{trim_white_space(policy_.name), policy_.rules, policy_.forbidden};
    const std::string old_name = edited_ ? saved_[*edited_].name : "";
    const std::vector<NamedPolicy> others = checker_.settings().policies();
    State refused = state();
    try {
        if (form_fault_) {
            throw PasswordError(*form_fault_);
        }
        if (policy.name != old_name &&
            std::ranges::count(others, policy.name, &NamedPolicy::name) > 0) {
            throw PasswordError(fmt::format(words::policies::name_taken, "policy"_a = policy.name));
        }
        checker_.settings().replace_policy(edited_ ? old_name : policy.name, policy);
    } catch (const PasswordError& error) {
        refused.message = error.what();
        return view_.show(refused);
    }
    checker_.use_policy(policy.name);
    view_.close();
}

PoliciesController::State PoliciesController::state() const {
    State state{.choices = {words::policies::new_policy},
                .chosen = edited_ ? *edited_ + 1 : 0,
                .policy = policy_,
                .form = form_,
                .allowed_enabled = !form_.allows_everything,
                .commands = {{{Command::remove, edited_.has_value()}}}};
    std::ranges::transform(saved_, std::back_inserter(state.choices), &NamedPolicy::name);
    try {
        static_cast<void>(policy_.to_policy());
        state.message = form_fault_.value_or(words::policies::can_be_met);
    } catch (const PasswordError& error) {
        state.message = form_fault_.value_or(error.what());
    }
    return state;
}

} // namespace parlor::password
