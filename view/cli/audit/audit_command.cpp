#include "controller/audit/description.h"
#include "controller/audit/report.h"
#include "controller/audit/words.h"
#include "model/audit/listing/spreadsheet.h"
#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/password/breaches/breach_list.h"
#include "model/text/unicode.h"
#include "view/cli/console.h"
#include "view/cli/own_output.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <cmath>
#include <memory>

namespace parlor::cli {
namespace {

using namespace audit;

constexpr std::size_t widest_cell = 32;
constexpr std::size_t output_block = std::size_t{64} * 1024;

struct AuditArguments {
    std::string file;
    std::optional<std::string> breaches;
    std::optional<std::string> report;
    bool json = false;
};

/// Writes a block at a time, as the console is unbuffered.
void print_lines(std::size_t count, const std::function<std::string(std::size_t)>& line_at) {
    std::string block;
    for (std::size_t index = 0; index < count; ++index) {
        block.append(line_at(index)).append("\n");
        if (block.size() >= output_block || index + 1 == count) {
            write_output(std::exchange(block, {}));
        }
    }
}

std::string account_as_json(const Account& account) {
    using Json = nlohmann::ordered_json;
    Json problems = Json::array();
    for (const Problem problem : all_problems) {
        if (account.has(problem)) {
            problems.push_back(problem_name(problem));
        }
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
        {"set_apart", account.set_apart ? Json(set_apart_name(*account.set_apart)) : Json()}};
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
    return in_turn({describe_need(findings, tally), counts, describe_remarks(findings, tally)},
                   "\n") +
           "\n";
}

/// Of the first `count` accounts.
void print_table(const Findings& findings, std::size_t count) {
    using Row = std::array<std::string, 5>;
    using words::heading;
    const auto row_at = [&](std::size_t line) -> Row {
        if (line == 0) {
            return {heading(Column::site), heading(Column::user), heading(Column::strength),
                    "Group", heading(Column::problems)};
        }
        const auto cell = [&](Column column) { return describe_cell(findings, line - 1, column); };
        const auto group = findings.accounts[line - 1].reuse_group;
        return {harmless(cell(Column::site), widest_cell),
                harmless(cell(Column::user), widest_cell), cell(Column::strength),
                group ? std::to_string(*group + 1) : "", cell(Column::problems)};
    };
    std::array<std::size_t, 4> widths{};
    for (std::size_t line = 0; line <= count; ++line) {
        const Row row = row_at(line);
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths.at(column) = std::max(widths.at(column), count_code_points(row.at(column)));
        }
    }
    print_lines(count + 1, [&](std::size_t line) {
        const Row row = row_at(line);
        std::string text;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            text += fmt::format("{:{}}  ", row.at(column), widths.at(column));
        }
        return text + row.back();
    });
}

int run_audit(const AuditArguments& arguments) {
    refuse_own_output(arguments.file);
    const std::filesystem::path file = path_from_utf8(arguments.file);
    std::optional<BreachList> breaches;
    if (arguments.breaches) {
        breaches.emplace(path_from_utf8(*arguments.breaches));
    }
    std::optional<AtomicFile> report;
    if (arguments.report) {
        refuse_to_replace_input(file, path_from_utf8(*arguments.report));
        refuse_to_replace_input(path_from_utf8(arguments.breaches.value_or("")),
                                path_from_utf8(*arguments.report));
        report.emplace(path_from_utf8(*arguments.report));
    }

    const SiteDirectory sites = SiteDirectory::carried();
    const Findings findings =
        examine(read_export(arguments.file == "-" ? InputFile::standard_input() : InputFile(file)),
                sites, breaches ? &*breaches : nullptr);
    const Tally tally = tally_of(findings);
    if (report) {
        report->write(report_of(findings, sites, [](std::size_t) { return Marks{}; }));
        report->commit();
    }
    const int exit_code = tally.with_a_problem > 0              ? 1
                          : findings.remarks.damaged_rows() > 0 ? 2
                                                                : 0;
    try {
        if (arguments.json) {
            print_lines(findings.accounts.size(), [&](std::size_t place) {
                return account_as_json(findings.accounts[place]);
            });
            write_error(summary_of(findings, tally));
        } else {
            write_output(summary_of(findings, tally) + (tally.with_a_problem > 0 ? "\n" : ""));
            if (tally.with_a_problem > 0) {
                print_table(findings, tally.with_a_problem);
            }
        }
    } catch (const OutputClosed&) {
        return exit_code; // It still answers for every account.
    }
    return exit_code;
}

} // namespace

Subcommand add_audit(CLI::App& app) {
    const auto arguments = std::make_shared<AuditArguments>();
    CLI::App* parser = app.add_subcommand(
        "audit", "List which exported passwords to change first; they are never printed");
    parser
        ->add_option("FILE", arguments->file,
                     "A browser's or a manager's CSV, or Bitwarden's JSON; - is standard input")
        ->required()
        ->type_name("");
    add_text_option(*parser, "--breaches", arguments->breaches,
                    "A downloaded Pwned Passwords file or folder (SHA-1, sorted by hash)")
        ->type_name("PATH");
    parser->add_flag("--json", arguments->json, "Print one JSON object a line, for every account");
    add_text_option(*parser, "--report", arguments->report,
                    "Also save a CSV to work through, with no password in it")
        ->type_name("OUT");
    parser->footer("Exits with 0 if no account has a problem, 1 if any has, and 2 on an error "
                   "or if a row could not be judged.");
    return {parser, [arguments] { return run_audit(*arguments); }, words::of_error};
}

} // namespace parlor::cli
