#include "controller/password/state.h"

#include "controller/password/words.h"
#include "model/password/character_list.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace parlor::password {
namespace {

std::vector<std::string> policies_of(const Checker& checker) {
    std::vector<std::string> labels;
    for (const auto& [kind, named] : checker.policies()) {
        labels.push_back(kind == Policy::Kind::custom ? named.name
                         : kind == Policy::Kind::nist ? words::nist
                                                      : words::standard);
    }
    return labels;
}

std::string note_of(const Checker& checker) {
    if (const std::optional<Entropy>& entropy = checker.entropy()) {
        return entropy->exact ? fmt::format(words::generated, "bits"_a = entropy->bits)
                              : fmt::format(words::generated_about, "bits"_a = entropy->bits);
    }
    const auto position =
        to_code_points(checker.password()).find_first_of(U"\r\n\u0085\u2028\u2029");
    return position == std::u32string::npos ? ""
                                            : fmt::format(words::line_end, "position"_a = position);
}

std::vector<ChecklistLine> checklist_of(const Checker& checker) {
    const Checklist checklist(checker.policy());
    const std::optional<CheckResult>& result = checker.findings().result;
    std::vector<ChecklistLine> lines;
    for (std::size_t index = 0; index < checklist.criteria().size(); ++index) {
        if (const Criterion& criterion = checklist.criteria()[index]; criterion.listed) {
            const auto mark = result ? std::optional(result->marks[index]) : std::nullopt;
            lines.push_back({criterion.label, mark,
                             mark ? words::marks.at(static_cast<std::size_t>(*mark)) : ""});
        }
    }
    return lines;
}

StrengthState strength_of(const Checker& checker) {
    if (checker.password().empty()) {
        return {.summary = words::no_password, .advice = words::first_advice};
    }
    const Strength& strength = checker.strength();
    return {strength.score + 1,
            words::strength(std::llround(strength.bits), "rating"_a = strength.word,
                            "reason"_a = strength.reason),
            std::string(strength.advice)};
}

std::string breaches_of(const Checker& checker) {
    const auto& [characters, result, fault] = checker.findings();
    if (result && result->times_breached) {
        const auto times =
            static_cast<long long>(std::min<std::uint64_t>(*result->times_breached, LLONG_MAX));
        return times == 0 ? words::not_breached : words::breached(times);
    }
    return fault                           ? words::not_searched
           : checker.breach_path().empty() ? words::no_breach_file
                                           : words::will_search;
}

std::string outcome_of(const State& state, const CheckResult& result) {
    const auto count = [&](Mark mark) {
        return std::ranges::count(state.checklist, mark, &ChecklistLine::mark);
    };
    const std::string criteria =
        count(Mark::failed) > 0 ? fmt::format(words::some_not_met, "failed"_a = count(Mark::failed),
                                              "all"_a = state.checklist.size())
        : count(Mark::not_checked) > 0 ? words::all_checked_met
                                       : words::all_met;
    return in_turn({criteria, result.times_breached > 0U ? state.breaches : ""});
}

} // namespace

State state_of(const Checker& checker, const std::string& notice) {
    const auto& [characters, result, fault] = checker.findings();
    State state{.policies = policies_of(checker),
                .policy_in_use = checker.place_in_use(),
                .minimum = checker.uses_standard() ? checker.minimum()
                                                   : std::to_string(checker.policy().min_length),
                .minimum_enabled = checker.uses_standard(),
                .password = checker.password(),
                .hidden = checker.is_hidden(),
                .note = note_of(checker),
                .checklist = checklist_of(checker),
                .characters = checker.is_hidden() ? list_hidden_characters(characters.size())
                                                  : list_characters(characters),
                .strength = strength_of(checker),
                .breaches = breaches_of(checker),
                .commands = {.enabled = {{Command::copy, !checker.password().empty()}},
                             .checked = {{Command::hide, checker.is_hidden()}},
                             .by_default = Command::check}};
    state.status = notice.empty() && result ? outcome_of(state, *result) : notice;
    return state;
}

} // namespace parlor::password
