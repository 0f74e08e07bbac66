#include "view/cli/audit/findings_output.h"

#include "controller/audit/description.h"
#include "controller/audit/summary.h"
#include "controller/audit/words.h"
#include "model/jobs/parallel.h"
#include "model/text/unicode.h"
#include "view/cli/console.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace parlor::cli {
namespace {

using namespace audit;

constexpr std::size_t widest_cell = 32;

/// Makes lines on all cores, and writes them a block at a time, as the console is unbuffered.
void print_lines(std::size_t count, const std::function<std::string(std::size_t)>& line_at) {
    constexpr std::size_t block = 4096;
    for (std::size_t start = 0; start < count; start += block) {
        std::vector<std::string> lines(std::min(block, count - start));
        for_each_in_parallel(
            lines.size(), [&](std::size_t index) { lines[index] = line_at(start + index); },
            ignore_progress);
        std::string text;
        for (const std::string& line : lines) {
            text.append(line).append("\n");
        }
        write_output(text);
    }
}

std::string account_as_json(const Findings& findings, const Account& account) {
    using Json = nlohmann::ordered_json;
    Json problems = Json::array();
    for (const Problem problem : all_problems) {
        if (account.has(problem)) {
            problems.push_back(problem_name(problem));
        }
    }
    Json failed = Json::array();
    for (const PasswordRule rule : account.failed_rules) {
        failed.push_back(rule_name(rule));
    }
    Json saved_in = Json::array();
    for (const Origin& origin : account.origins) {
        saved_in.push_back(findings.sources[origin.source].name);
    }
    const auto& judged = account.judgement;
    const Json object = {
        {"name", account.name},
        {"site", account.address.site},
        {"user", account.user},
        {"entries", account.entries},
        {"problems", problems},
        {"verdict", judged ? Json(verdict_name(judged->verdict)) : Json()},
        {"bits", judged ? Json(std::round(judged->bits * 100) / 100) : Json()},
        {"breached", account.times_breached ? Json(*account.times_breached) : Json()},
        {"reuse_group", account.reuse_group ? Json(*account.reuse_group + 1) : Json()},
        {"set_apart", account.set_apart ? Json(set_apart_name(*account.set_apart)) : Json()},
        {"important", account.stake.has_value()},
        {"protects", account.stake ? Json(stake_name(*account.stake)) : Json()},
        {"saved_in", saved_in},
        {"failed", failed}};
    constexpr bool escape_all_but_ascii = true; // which leaves a terminal nothing to obey
    return object.dump(-1, ' ', escape_all_but_ascii, Json::error_handler_t::replace);
}

std::string summary_of(const Findings& findings, const Tally& tally) {
    std::string counts;
    for (const Filter filter : all_filters) {
        if (const auto problem = problem_of(filter); problem && tally.with(*problem) > 0) {
            counts = in_turn({counts, describe_count(filter, tally.with(*problem))}, ", ");
        }
    }
    if (const std::size_t failing = tally.with(Problem::policy); failing > 0) {
        counts = in_turn({counts, grouped(as_count(failing)) + " against the policy"}, ", ");
    }
    return in_turn({describe_need(findings, tally), counts,
                    in_turn({describe_breach_check(findings), describe_remarks(findings, tally)})},
                   "\n") +
           "\n";
}

/// Of the first `count` accounts.
void print_table(const Findings& findings, std::size_t count) {
    using Row = std::vector<std::string>;
    std::vector columns{Column::site, Column::user, Column::strength};
    if (findings.accounts.front().stake) {
        columns.push_back(Column::stake);
    }
    if (findings.sources.size() > 1) {
        columns.push_back(Column::saved_in);
    }
    const auto row_at = [&](std::size_t line) {
        const auto cell = [&](Column column) {
            return line == 0 ? words::heading(column)() : describe_cell(findings, line - 1, column);
        };
        Row row;
        for (const Column column : columns) {
            row.push_back(harmless(cell(column), widest_cell));
        }
        const auto group = line == 0 ? std::nullopt : findings.accounts[line - 1].reuse_group;
        row.push_back(line == 0 ? "Group" : group ? std::to_string(*group + 1) : "");
        row.push_back(cell(Column::problems));
        return row;
    };
    std::vector<std::size_t> widths(columns.size() + 1);
    for (std::size_t line = 0; line <= count; ++line) {
        const Row row = row_at(line);
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], count_code_points(row[column]));
        }
    }
    print_lines(count + 1, [&](std::size_t line) {
        const Row row = row_at(line);
        std::string text;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            text += fmt::format("{:{}}  ", row[column], widths[column]);
        }
        return text + row.back();
    });
}

} // namespace

void print_findings(const Findings& findings, const Tally& tally, bool json) {
    if (json) {
        print_lines(findings.accounts.size(), [&](std::size_t place) {
            return account_as_json(findings, findings.accounts[place]);
        });
        write_error(summary_of(findings, tally));
    } else if (tally.with_a_problem > 0) {
        write_output(summary_of(findings, tally) + "\n");
        print_table(findings, tally.with_a_problem);
    } else {
        write_output(summary_of(findings, tally));
    }
}

} // namespace parlor::cli
