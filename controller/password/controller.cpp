#include "controller/password/controller.h"

#include "controller/password/words.h"
#include "controller/shell/language/error_words.h"
#include "model/files/file_error.h"
#include "model/files/paths.h"
#include "model/files/special_files.h"
#include "model/password/password_error.h"
#include "model/password/policy_file.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlor::password {
namespace {

std::string policy_fault_of(const Checker& checker) {
    const auto& fault = checker.policy_fault();
    return fault ? words::standing_in("policy"_a = fault->name,
                                      "cause"_a = words::of_error(fault->cause))
                 : "";
}

std::filesystem::path file_name_for(std::string policy) {
    constexpr std::string_view not_in_names = R"(/\:*?"<>|)";
    std::ranges::replace_if(
        policy, [&](char one) { return not_in_names.find(one) != not_in_names.npos; }, '-');
    return path_from_utf8(policy + ".json");
}

} // namespace

Controller::Controller(View& view, const Services& services, FairRandom::Source randomness,
                       RangeService service)
    : view_(view), services_(services),
      checker_(services.store, std::move(randomness), std::move(service)),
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
    case Command::check_for_breaches:
        return check_for_breaches();
    case Command::cancel:
        checker_.cancel_online();
        return notify(password_words::breach_check_cancelled);
    case Command::generate:
        return generate(PasswordKind::password);
    case Command::generate_passphrase:
        return generate(PasswordKind::passphrase);
    case Command::generate_pin:
        return generate(PasswordKind::pin);
    case Command::generate_key:
        return generate(PasswordKind::easy);
    case Command::undo_generate:
        return undo_generate();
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
    case Command::edit_policies:
        return edit_policies();
    case Command::import_policy:
        return import_policy();
    case Command::export_policy:
        return export_policy();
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
    const State state = state_of(checker_, notice_);
    view_.show(state);
    // More than a word, or a word at every key, would drown the typing.
    if (std::exchange(title_spoken_, state.verdict.title) != state.verdict.title &&
        state.verdict.verdict) {
        services_.prompts.announce(state.verdict.title);
    }
}

void Controller::finish() {
    checker_.accept_minimum();
}

void Controller::choose_policy(std::size_t place) {
    use_policy(policies_in_menu(checker_).labels.at(place));
}

void Controller::copy_part(const std::string& text) {
    notify(services_.clipboard.copy_secret(text) ? words::copied : words::not_copied);
    show();
}

void Controller::check() {
    if (!accept_minimum()) {
        return;
    }
    notice_.clear();
    // A breach must not wait behind a question or a refusal.
    checker_.search_breach_file();
    show();
    ask_until_long_enough();
    switch (checker_.check()) {
    case Checker::Refusal::none:
        return report_check();
    case Checker::Refusal::too_long:
        services_.prompts.warn(
            words::too_long_title,
            words::too_long(checker_.length(), "limit"_a = grouped(longest_password)));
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
        const std::string too_short =
            words::reprompt::message(static_cast<long long>(count_code_points(*offered)),
                                     "minimum"_a = grouped(checker_.policy().min_length));
        const bool breached =
            *offered == checker_.password() && checker_.entry().times_breached > 0U;
        offered = services_.prompts.ask_text(
            {.title = words::reprompt::title,
             .message = in_turn({too_short, breached ? verdict_of(checker_).breaches : ""}, "\n\n"),
             .label = words::reprompt::label,
             .text = *offered,
             .box = checker_.is_hidden() ? TextRequest::Box::hidden_password
                                         : TextRequest::Box::password,
             .copied = [this](const std::string& part) { copy_part(part); }});
    }
    if (offered && *offered != checker_.password()) {
        checker_.set_password(*offered);
    }
}

void Controller::check_for_breaches() {
    if (checker_.breaches().is_asking()) {
        return;
    }
    notice_.clear();
    const BreachChoice choice = consent_.ask(services_.prompts, checker_.breaches().service());
    if (choice.online) {
        checker_.ask_online();
        services_.prompts.announce(verdict_of(checker_).breaches);
    } else if (choice.download) {
        try {
            checker_.set_breach_path(path_to_utf8(*choice.download));
            checker_.search_breach_file();
            report_breaches();
            warn_of_breach_file();
        } catch (const FileError& error) {
            services_.prompts.warn(words::not_searched_title, words::of_error(error));
        }
    }
}

void Controller::check_progress() {
    if (checker_.breaches().is_asking()) {
        checker_.poll_online();
        if (!checker_.breaches().is_asking()) {
            report_breaches();
        }
    }
}

void Controller::report_breaches() {
    const State state = state_of(checker_, notice_);
    view_.show(state);
    services_.prompts.announce(in_turn({state.verdict.breaches, state.online_fault}));
}

void Controller::warn_of_breach_file() {
    if (const std::exception_ptr fault = checker_.breaches().facts().download_fault) {
        services_.prompts.warn(words::not_searched_title,
                               error_words::of_thrown(fault, words::of_error));
    }
}

void Controller::generate(PasswordKind kind) {
    if (!accept_minimum()) {
        return;
    }
    try {
        checker_.generate(kind);
    } catch (const PasswordError& error) {
        return services_.prompts.warn(words::cannot_generate_title,
                                      words::cannot_generate("cause"_a = words::of_error(error)));
    }
    notice_.clear();
    checker_.check();
    report_check();
}

void Controller::undo_generate() {
    checker_.undo_generate();
    notice_ = words::undone;
    services_.prompts.announce(in_turn({notice_, verdict_of(checker_).spoken}));
}

void Controller::report_check() {
    const State state = state_of(checker_, notice_);
    view_.show(state);
    title_spoken_ = state.verdict.title;
    warn_of_breach_file();
    services_.prompts.announce(
        in_turn({state.verdict.spoken, state.status, state.verdict.detail}, "\n"));
}

bool Controller::accept_minimum() {
    const Checker::MinimumFault fault = checker_.accept_minimum();
    if (fault != Checker::MinimumFault::none) {
        services_.prompts.warn(words::minimum_title,
                               fault == Checker::MinimumFault::too_large
                                   ? words::minimum_too_large("limit"_a = grouped(longest_password))
                                   : words::minimum_not_valid());
        view_.focus(Field::minimum);
    }
    return fault == Checker::MinimumFault::none;
}

void Controller::use_policy(std::string name) {
    checker_.use_policy(std::move(name));
    report_policy();
}

void Controller::report_policy() {
    notice_.clear();
    services_.prompts.announce(state_of(checker_, {}).policy);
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
    if (const std::optional<NamedPolicy> site = view_.open_site_rules(checker_.settings())) {
        adopt(*site, words::replacing::question);
    }
}

void Controller::import_policy() {
    namespace said = words::policy_file;
    const auto file = services_.prompts.choose_file(
        {FileRequest::Kind::open, said::import_title, said::type, "*.json"});
    if (!file) {
        return;
    }
    try {
        refuse_pipe_or_device(FileAction::read, *file);
        const NamedPolicy policy = open_policy_file(*file);
        if (const std::string notice = words::range_notice(policy.rules);
            adopt(policy, words::replacing::question_of_file) && !notice.empty()) {
            services_.prompts.warn(said::import_title, notice);
        }
    } catch (const FileError& error) {
        services_.prompts.warn(said::not_imported_title, words::of_error(error));
    }
}

void Controller::export_policy() {
    namespace said = words::policy_file;
    const NamedPolicy policy = checker_.policy_in_use().named;
    const auto file =
        services_.prompts.choose_file({FileRequest::Kind::save, said::export_title, said::type,
                                       "*.json", file_name_for(policy.name)});
    if (!file) {
        return;
    }
    try {
        refuse_pipe(FileAction::save, *file);
        save_policy_file(*file, policy);
        notify(said::exported("file"_a = path_to_utf8(file->filename())));
    } catch (const FileError& error) {
        services_.prompts.warn(said::not_exported_title, words::of_error(error));
    }
}

bool Controller::adopt(const NamedPolicy& policy, Text question) {
    namespace said = words::replacing;
    const std::vector<NamedPolicy> saved = checker_.settings().policies();
    const auto old = std::ranges::find(saved, policy.name, &NamedPolicy::name);
    if (old != saved.end() && *old != policy &&
        !services_.prompts.confirm(
            {said::title, question("policy"_a = policy.name), said::action})) {
        return false;
    }
    try {
        checker_.settings().save_policy(policy);
    } catch (const PasswordError& error) {
        services_.prompts.warn(words::bad_policy_title, words::of_error(error));
        return false;
    }
    use_policy(policy.name);
    return true;
}

void Controller::notify(std::string notice) {
    notice_ = std::move(notice);
    services_.prompts.announce(notice_);
}

} // namespace parlor::password
