#include "model/password/secrecy/core_dumps.h"
#include "view/cli/console.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <sstream>

namespace parlor::cli {
namespace {

constexpr int bad_usage_or_input = 2;

int reporting_errors(const std::function<int()>& work, decltype(Subcommand::word_error) word) {
    try {
        return work();
    } catch (const OutputClosed&) {
        return 0;
    } catch (const std::exception& error) {
        write_error("parlor-cli: " + word(error) + "\n");
        return bad_usage_or_input;
    }
}

int parse_and_run(std::vector<std::string> arguments) {
    CLI::App app("Parlor's four tools, in a terminal.", "parlor-cli");
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    const std::vector<Subcommand> subcommands = {add_play(app), add_translate(app), add_check(app),
                                                 add_generate(app), add_audit(app)};
    const auto add_version = [](CLI::App& parser) {
        parser.set_version_flag("--version", "parlor-cli " PARLOR_VERSION, "Print the version");
    };
    add_version(app);
    for (const Subcommand& subcommand : subcommands) {
        add_version(*subcommand.parser);
    }

    try {
        std::ranges::reverse(arguments); // CLI11 takes them last first.
        app.parse(std::move(arguments));
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream text;
        app.exit(help_or_version, text);
        write_output(text.str());
        return 0;
    } catch (const CLI::ParseError& error) {
        write_error(fmt::format("parlor-cli: {}\nTry --help.\n", error.what()));
        return bad_usage_or_input;
    }

    for (const Subcommand& subcommand : subcommands) {
        if (subcommand.parser->parsed()) {
            return reporting_errors(subcommand.run, subcommand.word_error);
        }
    }
    write_error("parlor-cli: name a command.\n" + app.help());
    return bad_usage_or_input;
}

int run(int count, const NativeCharacter* const* arguments) noexcept {
    forbid_core_dumps();
    return reporting_errors([&] { return parse_and_run(start_console(count, arguments)); },
                            error_words::of);
}

} // namespace
} // namespace parlor::cli

#ifdef _WIN32
int wmain(int count, wchar_t** arguments) {
#else
int main(int count, char** arguments) {
#endif
    return parlor::cli::run(count, arguments);
}
