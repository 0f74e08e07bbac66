#include "controller/audit/report.h"
#include "controller/audit/words.h"
#include "model/audit/listing/spreadsheet.h"
#include "model/files/atomic_file.h"
#include "model/files/paths.h"
#include "model/password/generation/generator.h"
#include "view/cli/audit/findings_output.h"
#include "view/cli/console.h"
#include "view/cli/own_output.h"
#include "view/cli/password/breach_options.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>

#include <memory>

namespace parlor::cli {
namespace {

using namespace audit;

struct AuditArguments {
    std::vector<std::string> files;
    BreachOptions breaches;
    PolicyOptions policy;
    std::optional<std::string> report;
    bool json = false;
};

Export read_all(const std::vector<std::string>& files) {
    Export all;
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (std::find(files.begin(), file, *file) == file) {
            all.append(read_export(*file == "-" ? InputFile::standard_input()
                                                : InputFile(path_from_utf8(*file))),
                       *file);
        }
    }
    return all;
}

int run_audit(const AuditArguments& arguments) {
    for (const std::string& file : arguments.files) {
        refuse_own_output(file);
    }
    const auto policy =
        arguments.policy.is_given() ? std::optional(arguments.policy.policy()) : std::nullopt;
    if (policy) {
        require_possible(*policy);
    }
    CombinedBreaches breaches = arguments.breaches.open();
    std::optional<AtomicFile> report;
    if (arguments.report) {
        const std::filesystem::path target = path_from_utf8(*arguments.report);
        for (const std::string& file : arguments.files) {
            refuse_to_replace_input(path_from_utf8(file), target);
        }
        refuse_to_replace_input(path_from_utf8(arguments.breaches.download.value_or("")), target);
        for (const std::string& file : arguments.policy.files()) {
            refuse_to_replace_input(path_from_utf8(file), target);
        }
        report.emplace(target);
    }

    const SiteDirectory sites = SiteDirectory::carried();
    const Findings findings = examine(read_all(arguments.files), sites,
                                      breaches.download || breaches.online ? &breaches : nullptr,
                                      ignore_progress, policy);
    const Tally tally = tally_of(findings);
    if (report) {
        report->write(report_of(findings, sites, [](std::size_t) { return Marks{}; }));
        report->commit();
    }
    try {
        print_findings(findings, tally, arguments.json);
    } catch (const OutputClosed&) {
        // The exit code still answers for every account.
    }
    require_all_answers(breaches);
    return tally.with_a_problem > 0 ? 1 : findings.remarks.damaged_rows() > 0 ? 2 : 0;
}

} // namespace

Subcommand add_audit(CLI::App& app) {
    const auto arguments = std::make_shared<AuditArguments>();
    CLI::App* parser = app.add_subcommand(
        "audit", "List which exported passwords to change first; they are never printed");
    parser
        ->add_option("FILE", arguments->files,
                     "Exports as CSV, JSON, ZIP or 1PUX, compared together; - is standard input")
        ->required()
        ->type_name("");
    arguments->breaches.add_to(*parser);
    parser->add_flag("--json", arguments->json, "Print one JSON object a line, for every account");
    add_text_option(*parser, "--report", arguments->report,
                    "Also save a CSV to work through, with no password in it")
        ->type_name("OUT");
    arguments->policy.add_to(*parser);
    parser->get_option("--policy")
        ->description("A built-in policy to hold every password to; none by default");
    parser->footer("Exits with 0 if no account has a problem, 1 if any has, and 2 on an error,\n"
                   "if --online got no answer, or if a row could not be judged.");
    return {parser, [arguments] { return run_audit(*arguments); }, words::of_error};
}

} // namespace parlor::cli
