#include "controller/password/verdict_words.h"
#include "controller/shell/language/text.h"
#include "controller/shell/passwords/password_words.h"
#include "model/audit/reading/export.h"
#include "model/files/paths.h"
#include "model/password/generation/generator.h"
#include "model/password/inspection/inspector.h"
#include "model/text/line_reader.h"
#include "view/cli/console.h"
#include "view/cli/own_output.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>
#include <map>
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
    /// The rules that it fails.
    std::vector<std::string_view> failed;

    [[nodiscard]] Judgement judgement() const {
        return judge(result.strength, result.times_breached);
    }
    /// Meeting the policy is not enough for a password that should be changed.
    [[nodiscard]] bool passes() const {
        return failed.empty() && judgement().verdict != PasswordVerdict::change;
    }
};

/// How a whole list fared.
struct CheckSummary {
    long long checked = 0;
    long long failed = 0;
    std::map<PasswordVerdict, long long> verdicts;

    void count(const CheckedLine& line) {
        ++checked;
        failed += line.passes() ? 0 : 1;
        ++verdicts[line.judgement().verdict];
    }
};

std::string as_sentence(CheckSummary summary) {
    return fmt::format("{checked} passwords: {change} to change, {weak} weak, {fair} fair, "
                       "{strong} strong; {failed} failed the check.",
                       fmt::arg("checked", grouped(summary.checked)),
                       fmt::arg("change", grouped(summary.verdicts[PasswordVerdict::change])),
                       fmt::arg("weak", grouped(summary.verdicts[PasswordVerdict::weak])),
                       fmt::arg("fair", grouped(summary.verdicts[PasswordVerdict::fair])),
                       fmt::arg("strong", grouped(summary.verdicts[PasswordVerdict::strong])),
                       fmt::arg("failed", grouped(summary.failed)));
}

std::string as_json(const CheckedLine& line) {
    using Json = nlohmann::ordered_json;
    const CheckResult& result = line.result;
    Json pieces = Json::array();
    for (const Piece& piece : result.strength.pieces) {
        pieces.push_back({{"kind", piece_kind_name(piece.kind)},
                          {"start", piece.start},
                          {"length", piece.length}});
    }
    const Json object{{"line", line.number},
                      {"valid", line.failed.empty()},
                      {"failed", line.failed},
                      {"length", result.length},
                      {"bits", std::nearbyint(result.strength.bits * 100) / 100},
                      {"score", result.strength.score},
                      {"breached", result.times_breached ? Json(*result.times_breached) : Json()},
                      {"verdict", verdict_name(line.judgement().verdict)},
                      {"pieces", std::move(pieces)}};
    return object.dump();
}

std::string outcome_of(const CheckedLine& line) {
    return line.passes()         ? "passes"
           : line.failed.empty() ? "fails as too easy to guess"
                                 : fmt::format("fails {}", fmt::join(line.failed, ", "));
}

std::string describe_times_seen(std::uint64_t times) {
    constexpr std::uint64_t most = std::numeric_limits<long long>::max();
    return times == 0 ? "not found in the breach file"
                      : fmt::format("seen {} {} in breaches",
                                    grouped(static_cast<long long>(std::min(times, most))),
                                    times == 1 ? "time" : "times");
}

std::string as_sentence(const CheckedLine& line, bool policy_asks_for_breaches) {
    const CheckResult& result = line.result;
    const Judgement judgement = line.judgement();
    std::string text = fmt::format("line {}: {}; {} ({}), {}", line.number, outcome_of(line),
                                   password_words::verdict_title(judgement.verdict),
                                   password::describe_pieces(result.strength.pieces),
                                   password::describe_time_to_guess(judgement.seconds));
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
        throw std::runtime_error(
            "Cannot read FILE: there is no such file. Passwords are read from a "
            "file or standard input, never from arguments.");
    }
    return InputFile(path_from_utf8(*file));
}

/// Each row of an export would pass for one long, strong password.
void refuse_export(const std::string& line, long long number) {
    constexpr long long lines_for_a_title = 10;
    if (number <= lines_for_a_title && audit::is_export_header(line)) {
        throw std::runtime_error("This is an export from a browser or a password manager, not one "
                                 "password a line. Use: parlor-cli audit FILE");
    }
}

int run_check(const CheckArguments& arguments, bool stray_arguments) {
    if (stray_arguments) {
        throw std::runtime_error(
            "check was given an unknown option or more than one FILE. Passwords "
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
    CheckSummary summary;
    bool output_open = true;
    for (long long number = 1; const auto password = lines.read(); ++number) {
        if (password->empty()) {
            continue;
        }
        refuse_export(*password, number);
        CheckedLine line{number, inspector.check(*password)};
        for (const PasswordRule rule : inspector.checklist().failures(line.result)) {
            line.failed.push_back(rule_name(rule));
        }
        summary.count(line);
        const bool nist = policy.kind == Policy::Kind::nist;
        try {
            write_output((arguments.json ? as_json(line) : as_sentence(line, nist)) + "\n");
        } catch (const OutputClosed&) {
            // The exit code still answers for every password, so go on until it is settled.
            output_open = false;
            if (summary.failed > 0) {
                break;
            }
        }
    }
    if (text.assumes_windows_1252()) {
        write_error("parlor-cli: " + error_words::windows_1252_notice(text.file().name()) + "\n");
    }
    if (summary.checked == 0) {
        throw std::runtime_error("There is nothing to check: give one password a line.");
    }
    if (summary.checked > 1 && output_open) {
        write_error(as_sentence(summary) + "\n");
    }
    return summary.failed == 0 ? 0 : 1;
}

} // namespace

Subcommand add_check(CLI::App& app) {
    const auto arguments = std::make_shared<CheckArguments>();
    CLI::App* parser = app.add_subcommand(
        "check", "Check passwords, one a line, against a policy; they are never printed");
    // CLI11 would quote a stray argument, and it may be a password.
    parser->allow_extras();
    add_text_option(*parser, "FILE", arguments->file, "The passwords; standard input by default")
        ->type_name("");
    add_text_option(*parser, "--breaches", arguments->breaches,
                    "A downloaded Pwned Passwords file or folder (SHA-1, sorted by hash)")
        ->type_name("PATH");
    parser->add_flag("--json", arguments->json, "Print one JSON object a line");
    arguments->policy.add_to(*parser);
    parser->footer("Each gets a verdict: Change it, Weak, Fair or Strong. A list ends with a "
                   "summary\non standard error.\n"
                   "Exits with 0 if all pass; 1 if any fails the policy, is breached or\n"
                   "gets Change it; and 2 on an error.");
    return {parser,
            [arguments, parser] { return run_check(*arguments, parser->remaining_size() > 0); },
            password_words::of_error};
}

} // namespace parlor::cli
