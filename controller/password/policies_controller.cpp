#include "controller/password/policies_controller.h"

#include "controller/password/number_field.h"
#include "controller/password/words.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"

#include <fmt/ranges.h>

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
    case Command::cancel:
        return may_leave() ? view_.close() : void();
    case Command::from_site:
        if (const std::optional<NamedPolicy> site = view_.open_site_rules(checker_.settings());
            site && may_leave()) {
            take(*site);
            show();
        }
    }
}

void PoliciesController::choose(std::size_t place) {
    if (place != state().chosen && may_leave()) {
        take(place > 0 ? saved_.at(place - 1) : new_policy());
    }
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
    } catch (const FormError& error) {
        form_fault_ = error.what();
    }
    show();
}

void PoliciesController::edit_company(CompanyForm form) {
    company_ = std::move(form);
    try {
        policy_.company = to_company_rules(company_);
        company_fault_.reset();
    } catch (const FormError& error) {
        company_fault_ = error.what();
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
    company_ = to_company_form(policy_.company);
    company_fault_.reset();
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

bool PoliciesController::may_leave() {
    namespace said = words::discarding;
    const bool unchanged =
        !form_fault_ && !company_fault_ && policy_ == (edited_ ? saved_[*edited_] : new_policy());
    return unchanged || prompts_.confirm({said::title, said::question, said::action});
}

void PoliciesController::remove() {
    namespace said = words::deleting;
    const std::string name = saved_.at(edited_.value()).name;
    if (prompts_.confirm({said::title, said::question("policy"_a = name), said::action})) {
        checker_.settings().remove_policy(name);
        checker_.use_policy(checker_.policy_in_use().named.name);
        take(new_policy());
        show();
        view_.focus();
    }
}

void PoliciesController::save() {
    const NamedPolicy policy{trim_white_space(policy_.name), policy_.rules, policy_.forbidden,
                             policy_.company};
    const std::string old_name = edited_ ? saved_[*edited_].name : "";
    const std::vector<NamedPolicy> others = checker_.settings().policies();
    State refused = state();
    try {
        if (const auto& fault = form_fault_ ? form_fault_ : company_fault_) {
            throw FormError(*fault);
        }
        if (policy.name != old_name &&
            std::ranges::count(others, policy.name, &NamedPolicy::name) > 0) {
            throw FormError(words::policies::name_taken("policy"_a = policy.name));
        }
        namespace said = words::renaming;
        if (edited_ && policy.name != old_name && !policy.name.empty() &&
            !prompts_.confirm({said::title,
                               said::question("policy"_a = old_name, "name"_a = policy.name),
                               said::action})) {
            return;
        }
        checker_.settings().replace_policy(edited_ ? old_name : policy.name, policy);
    } catch (const std::runtime_error& error) {
        refused.message = words::of_error(error);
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
                .company = company_,
                .verdicts = {words::policies::any_verdict},
                .allowed_enabled = !form_.allows_everything,
                .message = message(),
                .commands = {{{Command::remove, edited_.has_value()}}}};
    std::ranges::transform(saved_, std::back_inserter(state.choices), &NamedPolicy::name);
    // The lowest, which every password reaches, is there as "Any".
    std::ranges::transform(std::span(password_verdicts).subspan(1),
                           std::back_inserter(state.verdicts), words::verdict_title);
    return state;
}

std::string PoliciesController::message() const {
    namespace said = words::policies;
    if (const auto& fault = form_fault_ ? form_fault_ : company_fault_) {
        return *fault;
    }
    std::vector<std::string> sets;
    try {
        for (const Requirement& one : required_without_box(read_rules(policy_.rules))) {
            sets.push_back(write_classes(one.characters));
        }
    } catch (const PasswordError& error) {
        return in_turn({words::of_error(error), said::boxes_are_stale()});
    }
    std::string outcome = said::can_be_met;
    try {
        static_cast<void>(policy_.to_policy());
    } catch (const PasswordError& error) {
        outcome = words::of_error(error);
    }
    return in_turn(
        {outcome, words::range_notice(policy_.rules),
         sets.empty() ? "" : said::not_in_boxes("sets"_a = fmt::to_string(fmt::join(sets, "; ")))});
}

} // namespace parlor::password
