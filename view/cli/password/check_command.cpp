#include "controller/shell/passwords/password_words.h"
#include "model/audit/reading/export.h"
#include "model/files/paths.h"
#include "model/password/generation/generator.h"
#include "model/text/line_reader.h"
#include "model/text/unicode.h"
#include "view/cli/console.h"
#include "view/cli/own_output.h"
#include "view/cli/password/breach_options.h"
#include "view/cli/password/checked_line.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>

#include <memory>

namespace parlor::cli {
namespace {

/// Far beyond any password. The rest of a longer line is not held in memory.
constexpr std::size_t longest_checked_line = 1024 * 1024;

struct CheckArguments {
    PolicyOptions policy;
    std::optional<std::string> file;
    BreachOptions breaches;
    bool json = false;
};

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

/// Checks passwords, and prints what it finds.
class ListChecker {
public:
    ListChecker(const Policy& policy, const CheckArguments& arguments)
        : arguments_(arguments), checklist_(policy), breaches_(arguments.breaches.open()),
          breaches_wanted_(policy.kind == Policy::Kind::nist || arguments.breaches.online) {}

    void add(long long number, std::string password) {
        numbers_.push_back(number);
        passwords_.push_back(std::move(password));
    }

    /// Of all that were added since the last call.
    void check_and_print() {
        breaches_.prepare_for({passwords_.begin(), passwords_.end()}, {});
        for (std::size_t index = 0; index < passwords_.size(); ++index) {
            print(check(numbers_[index], passwords_[index]));
        }
        numbers_.clear();
        passwords_.clear();
    }

    /// The exit code answers for every password, even when nobody reads the output.
    [[nodiscard]] bool is_settled() const { return !output_open_ && summary_.failed > 0; }

    [[nodiscard]] int finish() const {
        if (summary_.checked == 0) {
            throw std::runtime_error("There is nothing to check: give one password a line.");
        }
        if (summary_.checked > 1 && output_open_) {
            write_error(as_sentence(summary_) + "\n");
        }
        require_all_answers(breaches_);
        return summary_.failed == 0 ? 0 : 1;
    }

private:
    CheckedLine check(long long number, const std::string& password) {
        CheckedLine line{number,
                         checklist_.check(to_code_points(password), breaches_.look_up(password))};
        for (const PasswordRule rule : checklist_.failures(line.result)) {
            line.failed.push_back(rule_name(rule));
        }
        summary_.count(line);
        return line;
    }

    void print(const CheckedLine& line) {
        try {
            write_output((arguments_.json
                              ? as_json(line)
                              : as_sentence(line, breaches_wanted_, arguments_.breaches.online)) +
                         "\n");
        } catch (const OutputClosed&) {
            output_open_ = false;
        }
    }

    const CheckArguments& arguments_;
    Checklist checklist_;
    CombinedBreaches breaches_;
    bool breaches_wanted_;
    std::vector<long long> numbers_;
    std::vector<std::string> passwords_;
    CheckSummary summary_;
    bool output_open_ = true;
};

int run_check(const CheckArguments& arguments, bool stray_arguments) {
    if (stray_arguments) {
        throw std::runtime_error(
            "check was given an unknown option or more than one FILE. Passwords "
            "are never read from arguments. Try --help.");
    }
    const Policy policy = arguments.policy.policy();
    require_possible(policy);
    refuse_own_output(arguments.file.value_or("-"));
    if (arguments.breaches.download) {
        refuse_own_output(*arguments.breaches.download);
    }
    ListChecker checker(policy, arguments);

    TextReader text(open_passwords(arguments.file));
    std::optional<HiddenTyping> hidden;
    if (text.file().is_terminal()) {
        hidden.emplace();
        write_error("Type a password and press Enter; it is not shown. End with Ctrl+D "
                    "(on Windows, Ctrl+Z and Enter).\n");
    }

    LineReader lines(text, longest_checked_line);
    // Online, a list is read to its end first, so that its hashes can be asked for in any order.
    const bool answers_each_line = !arguments.breaches.online || text.file().is_terminal();
    for (long long number = 1; !checker.is_settled(); ++number) {
        const auto password = lines.read();
        if (!password) {
            break;
        }
        if (!password->empty()) {
            refuse_export(*password, number);
            checker.add(number, *password);
        }
        if (answers_each_line) {
            checker.check_and_print();
        }
    }
    checker.check_and_print();
    if (text.assumes_windows_1252()) {
        write_error("parlor-cli: " + error_words::windows_1252_notice(text.file().name()) + "\n");
    }
    return checker.finish();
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
    arguments->breaches.add_to(*parser);
    parser->add_flag("--json", arguments->json, "Print one JSON object a line");
    arguments->policy.add_to(*parser);
    parser->footer("Each gets a verdict: Change it, Weak, Fair or Strong. A list ends with a "
                   "summary\non standard error.\n"
                   "Exits with 0 if all pass; 1 if any fails the policy, is breached or\n"
                   "gets Change it; and 2 on an error, or if --online got no answer.");
    return {parser,
            [arguments, parser] { return run_check(*arguments, parser->remaining_size() > 0); },
            password_words::of_error};
}

} // namespace parlor::cli
