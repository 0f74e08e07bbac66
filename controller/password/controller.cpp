#include "controller/password/controller.h"

#include "controller/password/words.h"
#include "model/password/password_error.h"
#include "model/text/unicode.h"

#include <algorithm>

namespace parlor::password {
namespace {

std::string policy_fault_of(const Checker& checker) {
    const auto& fault = checker.policy_fault();
    return fault
               ? fmt::format(words::standing_in, "policy"_a = fault->name, "cause"_a = fault->cause)
               : "";
}

} // namespace

Controller::Controller(View& view, const Services& services, FairRandom::Source randomness)
    : view_(view), services_(services), checker_(services.store, std::move(randomness)),
      notice_(policy_fault_of(checker_)) {}

void Controller::show() {
    view_.show(state_of(checker_, notice_));
}

void Controller::run(Command command) {
    if (state_of(checker_, notice_).commands.allows(command)) {
        perform(command);
        show();
    }
}

void Controller::perform(Command command) {
    switch (command) {
    case Command::check:
        return check();
    case Command::generate:
        return generate();
    case Command::generator_options:
        return accept_minimum() ? view_.open_generator_options(checker_) : void();
    case Command::copy:
        return copy_part(checker_.password());
    case Command::hide:
        return checker_.set_hidden(!checker_.is_hidden());
    case Command::use_standard:
        return use_policy(std::string(standard_policy_name));
    case Command::use_nist:
        return use_policy(std::string(nist_policy_name));
    case Command::next_policy:
        return choose_policy((checker_.place_in_use() + 1) % checker_.policies().size());
    case Command::edit_policies:
        return edit_policies();
    case Command::site_rules:
        return pick_site();
    case Command::breach_file:
        notice_.clear();
        return view_.open_breach_file(checker_);
    }
}

void Controller::edit_minimum(std::string text) {
    checker_.set_minimum(std::move(text));
    notice_.clear();
    show();
}

void Controller::edit_password(std::string text) {
    checker_.set_password(std::move(text));
    notice_.clear();
    show();
}

void Controller::choose_policy(std::size_t place) {
    use_policy(checker_.policies().at(place).named.name);
}

void Controller::copy_part(const std::string& text) {
    notify(services_.clipboard.copy_secret(text) ? words::copied : words::not_copied);
    show();
}

void Controller::check() {
    if (!accept_minimum()) {
        return;
    }
    ask_until_long_enough();
    notice_.clear();
    switch (checker_.check()) {
    case Checker::Refusal::none:
        return report_check();
    case Checker::Refusal::too_long:
        services_.prompts.warn(words::too_long_title,
                               fmt::format(words::too_long,
                                           "count"_a = with_commas(checker_.length()),
                                           "limit"_a = with_commas(longest_password)));
        break;
    case Checker::Refusal::white_space:
        show();
        services_.prompts.warn(words::no_spaces_title, words::no_spaces);
        checker_.discard_password();
    }
    view_.focus(Field::password);
}

void Controller::ask_until_long_enough() {
    std::optional<std::string> offered = checker_.password();
    while (offered && checker_.should_ask_again(*offered)) {
        offered = services_.prompts.ask_text(
            {.title = words::reprompt::title,
             .message =
                 words::reprompt::message(static_cast<long long>(count_code_points(*offered)),
                                          "minimum"_a = with_commas(checker_.policy().min_length)),
             .label = words::reprompt::label,
             .text = *offered,
             .box = checker_.is_hidden() ? TextRequest::Box::hidden_password
                                         : TextRequest::Box::password,
             .copied = [this](const std::string& part) { copy_part(part); }});
    }
    if (offered && *offered != checker_.password()) {
        edit_password(*offered);
    }
}

void Controller::generate() {
    if (!accept_minimum()) {
        return;
    }
    try {
        checker_.generate();
    } catch (const PasswordError& error) {
        return services_.prompts.warn(
            words::cannot_generate_title,
            fmt::format(words::cannot_generate, "cause"_a = error.what()));
    }
    notice_.clear();
    checker_.check();
    report_check();
}

void Controller::report_check() {
    const State state = state_of(checker_, notice_);
    view_.show(state);
    if (const std::optional<std::string>& fault = checker_.findings().breach_fault) {
        services_.prompts.warn(words::not_searched_title, *fault);
    }
    services_.prompts.announce(in_turn({state.status, state.strength.summary, state.note}, "\n"));
}

bool Controller::accept_minimum() {
    const Checker::MinimumFault fault = checker_.accept_minimum();
    if (fault != Checker::MinimumFault::none) {
        services_.prompts.warn(
            words::minimum_title,
            fault == Checker::MinimumFault::too_large
                ? fmt::format(words::minimum_too_large, "limit"_a = with_commas(longest_password))
                : words::minimum_not_valid);
        view_.focus(Field::minimum);
    }
    return fault == Checker::MinimumFault::none;
}

void Controller::use_policy(std::string name) {
    checker_.use_policy(std::move(name));
    report_policy();
}

void Controller::report_policy() {
    const State state = state_of(checker_, {});
    notify(fmt::format(words::policy_in_use, "policy"_a = state.policies[state.policy_in_use]));
    show();
    if (checker_.policy_fault()) {
        services_.prompts.warn(words::bad_policy_title, policy_fault_of(checker_));
    }
}

void Controller::edit_policies() {
    const auto before = std::pair(checker_.policies(), checker_.place_in_use());
    view_.open_policies(checker_);
    if (before != std::pair(checker_.policies(), checker_.place_in_use())) {
        report_policy();
    }
}

void Controller::pick_site() {
    namespace said = words::replacing;
    const std::optional<NamedPolicy> site = view_.open_site_rules(checker_.settings());
    if (!site) {
        return;
    }
    const std::vector<NamedPolicy> saved = checker_.settings().policies();
    const auto old = std::ranges::find(saved, site->name, &NamedPolicy::name);
    if (old != saved.end() && *old != *site &&
        !services_.prompts.confirm(
            {said::title, fmt::format(said::question, "policy"_a = site->name), said::action})) {
        return;
    }
    try {
        checker_.settings().save_policy(*site);
        use_policy(site->name);
    } catch (const PasswordError& error) {
        services_.prompts.warn(words::bad_policy_title, error.what());
    }
}

void Controller::notify(std::string notice) {
    notice_ = std::move(notice);
    services_.prompts.announce(notice_);
}

} // namespace parlor::password
