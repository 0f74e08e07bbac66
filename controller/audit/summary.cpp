#include "controller/audit/summary.h"

#include "controller/audit/description.h"
#include "controller/audit/words.h"

#include <algorithm>

namespace parlor::audit {
namespace {

std::string if_any(std::size_t count, CountedText sentence) {
    return count == 0 ? "" : sentence(as_count(count));
}

std::string describe_damage(const Remarks& remarks) {
    std::string text;
    for (const auto& [damage, lines] : remarks.damaged_lines) {
        const std::string numbers = list_of(
            lines.size(), [&all = lines](std::size_t index) { return std::to_string(all[index]); });
        text =
            in_turn({text, words::damaged_lines(damage)(std::ssize(lines), "lines"_a = numbers)});
    }
    return text;
}

/// A line's number means nothing without its file.
std::string describe_damage(const Findings& findings) {
    if (findings.sources.size() <= 1) {
        return describe_damage(findings.remarks);
    }
    std::string text;
    for (const Source& source : findings.sources) {
        if (const std::string damage = describe_damage(source.remarks); !damage.empty()) {
            text = in_turn(
                {text, words::in_source("file"_a = harmless(source.name), "sentences"_a = damage)});
        }
    }
    return text;
}

} // namespace

std::string describe_need(const Findings& findings, const Tally& tally) {
    if (const std::size_t rows = findings.remarks.damaged_rows();
        rows > 0 && tally.with_a_problem == 0) {
        return words::not_judged(as_count(rows));
    }
    if (tally.accounts == 0) {
        return findings.accounts.empty() ? words::no_accounts : words::all_left_out;
    }
    if (tally.with_a_problem == 0) {
        return tally.accounts == 1 ? words::the_one_not_in_need()
                                   : words::none_in_need(as_count(tally.accounts));
    }
    return tally.accounts == 1 ? words::the_one_in_need()
                               : words::in_need(as_count(tally.with_a_problem),
                                                "all"_a = grouped(as_count(tally.accounts)));
}

std::string describe_count(Filter filter, std::size_t count) {
    return words::filter_count(filter)(as_count(count));
}

std::string describe_sources(const Findings& findings) {
    return list_of(findings.sources.size(), [&](std::size_t index) {
        const Source& source = findings.sources[index];
        return words::source_and_size("file"_a = harmless(source.name),
                                      "entries"_a = grouped(as_count(source.entries)));
    });
}

std::string describe_breach_check(const Findings& findings, bool breach_file_failed) {
    if (findings.breaches_checked) {
        return "";
    }
    const bool has_some_answers =
        std::ranges::any_of(findings.accounts, [](const Account& account) {
            return account.times_breached.has_value();
        });
    return has_some_answers     ? words::some_not_checked(as_count(findings.unchecked_for_breaches))
           : breach_file_failed ? words::breach_file_failed()
                                : words::breaches_not_checked();
}

std::string describe_remarks(const Findings& findings, const Tally& tally) {
    std::string kinds;
    for (const auto& [label, count] : tally.set_apart) {
        kinds =
            in_turn({kinds, if_any(count, words::set_apart_count(label))}, words::list_separator());
    }
    const Remarks& remarks = findings.remarks;
    return in_turn({describe_damage(findings),
                    kinds.empty() ? "" : words::set_apart("kinds"_a = kinds),
                    if_any(remarks.without_password, words::without_password),
                    if_any(remarks.not_accounts, words::not_accounts),
                    remarks.assumed_windows_1252 ? words::assumed_windows_1252() : ""});
}

std::string describe_outdated(const Findings& findings) {
    for (const Account& account : findings.accounts) {
        if (account.differs_in) {
            const Source& own = findings.sources.at(account.origins.front().source);
            const Source& other = findings.sources.at(*account.differs_in);
            if (own.form == other.form && own.written < other.written) {
                return words::outdated("newer"_a = harmless(other.name),
                                       "older"_a = harmless(own.name));
            }
        }
    }
    return "";
}

std::string describe_outcomes(const Outcomes& outcomes) {
    return in_turn({if_any(outcomes.fixed, words::fixed),
                    if_any(outcomes.still_in_need, words::still_in_need)});
}

} // namespace parlor::audit
