#include "controller/password/state.h"

#include "controller/password/character_words.h"
#include "controller/password/checklist_words.h"
#include "controller/password/words.h"
#include "controller/shell/language/error_words.h"
#include "model/password/generation/pin.h"

#include <algorithm>

namespace parlor::password {
namespace {

std::vector<std::string> policies_of(const Checker& checker) {
    std::vector<std::string> labels;
    for (const auto& [kind, named] : checker.policies()) {
        labels.push_back(kind == Policy::Kind::standard ? words::standard() : named.name);
    }
    return labels;
}

std::vector<std::string> kinds_offered() {
    std::vector<std::string> names;
    std::ranges::transform(password_kinds, std::back_inserter(names),
                           [](PasswordKind kind) { return words::of_kind(kind).name(); });
    return names;
}

std::string usual_length_of(PasswordKind kind) {
    return kind == PasswordKind::pin          ? std::to_string(usual_pin_length)
           : kind == PasswordKind::passphrase ? std::to_string(usual_passphrase_words)
                                              : words::usual_length();
}

std::vector<ChecklistLine> checklist_of(const Checker& checker) {
    const Checklist checklist(checker.policy());
    const std::optional<CheckResult>& result = checker.findings().result;
    std::vector<ChecklistLine> lines;
    for (std::size_t index = 0; index < checklist.criteria().size(); ++index) {
        if (const Criterion& criterion = checklist.criteria()[index]; criterion.listed) {
            const auto mark = result ? std::optional(result->marks[index]) : std::nullopt;
            lines.push_back({describe_criterion(criterion, checker.policy()), mark,
                             mark ? words::of_mark(*mark) : ""});
        }
    }
    return lines;
}

std::string outcome_of(const State& state, const CheckResult& result) {
    const auto count = [&](Mark mark) {
        return std::ranges::count(state.checklist, mark, &ChecklistLine::mark);
    };
    const std::string criteria =
        count(Mark::failed) > 0 ? words::some_not_met("failed"_a = count(Mark::failed),
                                                      "all"_a = state.checklist.size())
        : state.verdict.verdict < PasswordVerdict::fair ? words::met_but_weak()
        : count(Mark::not_checked) > 0                  ? words::all_checked_met()
                                                        : words::all_met();
    return in_turn({criteria, result.times_breached > 0U ? state.verdict.breaches : ""});
}

} // namespace

State state_of(const Checker& checker, const std::string& notice) {
    const auto& [characters, result] = checker.findings();
    const bool asking = checker.breaches().is_asking();
    const std::exception_ptr fault = checker.breaches().facts().online_fault;
    const PasswordKind kind = checker.wanted().options().kind;
    State state{
        .policies = policies_of(checker),
        .policy_in_use = checker.place_in_use(),
        .minimum = checker.uses_standard() ? checker.minimum()
                                           : std::to_string(checker.policy().min_length),
        .minimum_enabled = checker.uses_standard(),
        .password = checker.password(),
        .hidden = checker.is_hidden(),
        .verdict = verdict_of(checker),
        .asking_online = asking,
        .online_fault = fault ? error_words::of_thrown(fault, words::of_error) : "",
        .breach_button = fault ? password_words::try_again : password_words::check_for_breaches,
        .kinds = kinds_offered(),
        .kind_in_use = static_cast<std::size_t>(kind),
        .length = checker.wanted().length(),
        .usual_length = usual_length_of(kind),
        .length_unit = words::of_kind(kind).unit,
        .checklist = checklist_of(checker),
        .characters = checker.is_hidden() ? list_hidden_characters(characters.size())
                                          : list_characters(characters),
        .commands = {
            .enabled = {{Command::copy, !checker.password().empty()},
                        {Command::check_for_breaches,
                         !checker.password().empty() && !checker.entry().is_pin()},
                        {Command::cancel, asking},
                        {Command::undo_generate, checker.can_undo()},
                        {Command::export_policy, checker.policy().kind == Policy::Kind::custom}},
            .checked = {{Command::hide, checker.is_hidden()}},
            .by_default = Command::check}};
    if (const auto& misfit = checker.misfit()) {
        state.misfit = words::misfit("kind"_a = words::of_kind(misfit->kind).name());
    }
    const bool listed_pin = checker.entry().is_pin() && !characters.empty();
    state.status = !notice.empty() ? notice
                   : result        ? outcome_of(state, *result)
                   : listed_pin    ? words::pin_not_marked()
                                   : "";
    return state;
}

} // namespace parlor::password
