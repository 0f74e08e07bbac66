#include "controller/password/state.h"

#include "controller/password/character_words.h"
#include "controller/password/checklist_words.h"
#include "controller/password/words.h"
#include "controller/shell/language/error_words.h"

#include <algorithm>

namespace parlor::password {
namespace {

std::vector<ChecklistLine> checklist_of(const Checker& checker) {
    const Checklist checklist(checker.policy());
    const std::optional<CheckResult>& result = checker.findings().result;
    std::vector<ChecklistLine> lines;
    for (std::size_t index = 0; index < checklist.criteria().size(); ++index) {
        if (const Criterion& criterion = checklist.criteria()[index]; criterion.listed) {
            const auto mark = result ? std::optional(result->marks[index]) : std::nullopt;
            lines.push_back({describe_criterion(criterion, checker.policy()), mark});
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

MenuList policies_in_menu(const Checker& checker) {
    MenuList list{Command::use_nist};
    for (const PolicyChoice& one : checker.policies()) {
        const bool in_use = &one == &checker.policy_in_use();
        if (one.kind == Policy::Kind::custom &&
            (in_use || list.labels.size() + 1 < MenuList::longest)) {
            list.checked = in_use ? list.labels.size() : list.checked;
            list.labels.push_back(one.named.name);
        }
    }
    return list;
}

State state_of(const Checker& checker, const std::string& notice) {
    const auto& [characters, result] = checker.findings();
    const bool asking = checker.breaches().is_asking();
    const std::exception_ptr fault = checker.breaches().facts().online_fault;
    State state{
        .policy = words::policy_in_use("policy"_a = checker.uses_standard()
                                                        ? words::standard()
                                                        : checker.policy_in_use().named.name),
        .minimum = checker.uses_standard() ? checker.minimum()
                                           : std::to_string(checker.policy().min_length),
        .minimum_enabled = checker.uses_standard(),
        .password = checker.password(),
        .hidden = checker.is_hidden(),
        .verdict = verdict_of(checker),
        .asking_online = asking,
        .online_fault = fault ? error_words::of_thrown(fault, words::of_error) : "",
        .breach_button = fault ? password_words::try_again : password_words::check_for_breaches,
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
            .checked = {{Command::hide, checker.is_hidden()},
                        {Command::use_standard, checker.uses_standard()},
                        {Command::use_nist, checker.policy().kind == Policy::Kind::nist}},
            .by_default = Command::check,
            .list = policies_in_menu(checker)}};
    state.status = !notice.empty()                        ? notice
                   : result                               ? outcome_of(state, *result)
                   : checker.entry().is_pin()             ? words::pin_not_marked()
                   : !checker.entry().is_held_to_policy() ? words::key_not_marked()
                                                          : "";
    return state;
}

} // namespace parlor::password
