#include "model/files/paths.h"
#include "model/password/generation/generator.h"
#include "model/password/inspector.h"
#include "model/password/password_error.h"
#include "model/text/line_reader.h"
#include "model/text/wording.h"
#include "view/cli/console.h"
#include "view/cli/own_output.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <memory>

namespace parlor::cli {
namespace {

/// Far beyond any password. The rest of a longer line is not held in memory.
constexpr std::size_t longest_checked_line = 1024 * 1024;

struct CheckArguments {
    PolicyOptions policy;
    std::optional<std::string> file;
    std::optional<std::string> breaches;
    bool json = false;
};

struct CheckedLine {
    long long number;
    CheckResult result;
    std::vector<std::string_view> failed;
};

std::string as_json(const CheckedLine& line) {
    const CheckResult& result = line.result;
    return fmt::format(
        R"({{"line":{},"valid":{},"failed":[{}],"length":{},"bits":{:.2f},"score":{},"breached":{}}})",
        line.number, line.failed.empty(),
        line.failed.empty() ? "" : fmt::format("\"{}\"", fmt::join(line.failed, "\",\"")),
        result.length, result.strength.bits, result.strength.score,
        result.times_breached ? std::to_string(*result.times_breached) : "null");
}

std::string as_sentence(const CheckedLine& line, bool policy_asks_for_breaches) {
    const CheckResult& result = line.result;
    std::string text = fmt::format(
        "line {}: {}; {} ({}), {}", line.number,
        line.failed.empty() ? "passes" : fmt::format("fails {}", fmt::join(line.failed, ", ")),
        result.strength.word, result.strength.reason,
        counted(std::llround(result.strength.bits), "bit"));
    if (result.times_breached) {
        text += "; " + describe_times_seen(*result.times_breached);
    } else if (policy_asks_for_breaches) {
        text += "; breaches not checked";
    }
    return text;
}

InputFile open_passwords(const std::optional<std::string>& file) {
    if (!file || file == "-") {
        return InputFile::standard_input();
    }
    // A password given here by mistake must not be printed back.
    std::error_code left_for_opening_to_report;
    if (status(path_from_utf8(*file), left_for_opening_to_report).type() ==
        std::filesystem::file_type::not_found) {
        throw PasswordError("Cannot read FILE: there is no such file. Passwords are read from a "
                            "file or standard input, never from arguments.");
    }
    return InputFile(path_from_utf8(*file));
}

int run_check(const CheckArguments& arguments, bool stray_arguments) {
    if (stray_arguments) {
        throw PasswordError("check was given an unknown option or more than one FILE. Passwords "
                            "are never read from arguments. Try --help.");
    }
    const Policy policy = arguments.policy.policy();
    require_possible(policy);
    refuse_own_output(arguments.file.value_or("-"));
    if (arguments.breaches) {
        refuse_own_output(*arguments.breaches);
    }
    Inspector inspector(policy, arguments.breaches);

    TextReader text(open_passwords(arguments.file));
    std::optional<HiddenTyping> hidden;
    if (text.file().is_terminal()) {
        hidden.emplace();
        write_error("Type a password and press Enter; it is not shown. End with Ctrl+D "
                    "(on Windows, Ctrl+Z and Enter).\n");
    }

    LineReader lines(text, longest_checked_line);
    bool any_checked = false;
    bool all_passed = true;
    for (long long number = 1; const auto password = lines.read(); ++number) {
        if (password->empty()) {
            continue;
        }
        CheckedLine line{number, inspector.check(*password)};
        for (const PasswordRule rule : inspector.checklist().failures(line.result)) {
            line.failed.push_back(rule_name(rule));
        }
        any_checked = true;
        all_passed = all_passed && line.failed.empty();
        const bool nist = policy.kind == Policy::Kind::nist;
        try {
            write_output((arguments.json ? as_json(line) : as_sentence(line, nist)) + "\n");
        } catch (const OutputClosed&) {
            // The exit code still answers for every password, so go on until it is settled.
            if (!all_passed) {
                break;
            }
        }
    }
    if (const std::string notice = text.notice(); !notice.empty()) {
        write_error("parlor-cli: " + notice + "\n");
    }
    if (!any_checked) {
        throw PasswordError("There is nothing to check: give one password a line.");
    }
    return all_passed ? 0 : 1;
}

} // namespace

Subcommand add_check(CLI::App& app) {
    const auto arguments = std::make_shared<CheckArguments>();
    CLI::App* parser = app.add_subcommand(
        "check", "Check passwords, one a line, against a policy; they are never printed");
    // CLI11 would quote a stray argument, and it may be a password.
    parser->allow_extras();
    add_text_option(*parser, "FILE", arguments->file, "The passwords; standard input unless told")
        ->type_name("");
    add_text_option(*parser, "--breaches", arguments->breaches,
                    "A downloaded Pwned Passwords file or folder (SHA-1, sorted by hash)")
        ->type_name("PATH");
    parser->add_flag("--json", arguments->json, "Print one JSON object a line");
    arguments->policy.add_to(*parser);
    parser->footer("Exits with 0 if all pass, 1 if any fails or is breached, and 2 on an error.");
    return {parser,
            [arguments, parser] { return run_check(*arguments, parser->remaining_size() > 0); }};
}

} // namespace parlor::cli
