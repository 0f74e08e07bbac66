#include "model/password/generation/generator.h"
#include "model/password/password_error.h"
#include "view/cli/console.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>

#include <memory>

namespace parlor::cli {
namespace {

struct GenerateArguments {
    PolicyOptions policy;
    GeneratorOptions options;
    std::optional<int> count;
};

int run_generate(const GenerateArguments& arguments) {
    constexpr std::size_t block_size = 64 * 1024;
    if (arguments.count == 0) {
        throw PasswordError("--count must be 1 or more.");
    }
    const auto generator = make_generator(arguments.policy.policy(), arguments.options);
    FairRandom random(system_random);
    std::string block;
    for (int left = arguments.count.value_or(1); left > 0; --left) {
        block += generator->generate(random);
        block += '\n';
        if (block.size() >= block_size || left == 1) {
            write_output(block);
            block.clear();
        }
    }
    return 0;
}

} // namespace

Subcommand add_generate(CLI::App& app) {
    const auto arguments = std::make_shared<GenerateArguments>();
    GeneratorOptions& options = arguments->options;
    CLI::App& parser =
        *app.add_subcommand("generate", "Print random passwords that meet a policy, one a line");
    auto* length = add_count_option(parser, "--length", options.length,
                                    "The length: 20, or the nearest that the policy allows");
    add_count_option(parser, "--count", arguments->count, "How many to print; 1 unless told");
    parser.add_option("--exclude", options.excluded, "Characters to leave out")->type_name("CHARS");
    parser.add_flag("--no-lookalikes", options.no_lookalikes,
                    "Leave out " + std::string(lookalikes));
    auto* words = add_count_option(parser, "--words", options.words,
                                   "Make a passphrase of this many words from EFF's long list")
                      ->excludes(length);
    add_text_option(parser, "--separator", options.separator,
                    "What goes between the words; a hyphen unless told")
        ->type_name("S")
        ->needs(words);
    arguments->policy.add_to(parser);
    return {&parser, [arguments] { return run_generate(*arguments); }};
}

} // namespace parlor::cli
