#include "controller/shell/passwords/password_words.h"
#include "model/password/generation/easy_key.h"
#include "model/password/generation/generator.h"
#include "model/password/password_error.h"
#include "view/cli/console.h"
#include "view/cli/password/policy_options.h"
#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>

namespace parlor::cli {
namespace {

struct GenerateArguments {
    PolicyOptions policy;
    GeneratorOptions options;
    std::optional<std::string> kind;
    std::optional<int> count;
};

GeneratorOptions options_from(const GenerateArguments& arguments) {
    using enum PasswordKind;
    GeneratorOptions options = arguments.options;
    options.kind =
        kind_named(arguments.kind.value_or("")).value_or(options.words ? passphrase : password);
    if (options.words && options.kind != passphrase) {
        throw std::runtime_error("--words is only for --kind passphrase.");
    }
    if (options.length && options.kind == passphrase) {
        throw std::runtime_error("A passphrase takes --words, not --length.");
    }
    if (options.separator && options.kind != passphrase && options.kind != easy) {
        throw std::runtime_error("--separator requires --words, --kind passphrase or --kind easy.");
    }
    return options;
}

std::unique_ptr<Generator> generator_from(const GenerateArguments& arguments) {
    const GeneratorOptions options = options_from(arguments);
    // Standard wants a capital, so it is no default for a key of small letters.
    const bool easy = options.kind == PasswordKind::easy;
    const Policy policy = arguments.policy.policy(easy ? std::optional(no_policy()) : std::nullopt);
    try {
        return make_generator(policy, options);
    } catch (const PasswordError& error) {
        if (options.kind == PasswordKind::password || options.kind == PasswordKind::pin) {
            throw;
        }
        // Each of these throws the better message if the kind is not what is at fault.
        static_cast<void>(make_generator(no_policy(), options));
        static_cast<void>(make_generator(
            policy, {.excluded = options.excluded, .no_lookalikes = options.no_lookalikes}));
        throw std::runtime_error(password_words::of_error(error) +
                                 " --kind password can meet this policy.");
    }
}

int run_generate(const GenerateArguments& arguments) {
    constexpr std::size_t block_size = 64 * 1024;
    if (arguments.count == 0) {
        throw std::runtime_error("--count must be 1 or more.");
    }
    const auto generator = generator_from(arguments);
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
    std::vector<std::string> kinds(password_kinds.size());
    std::ranges::transform(password_kinds, kinds.begin(), kind_name);
    add_text_option(parser, "--kind", arguments->kind, "What to make; a PIN ignores the policy")
        ->check(CLI::IsMember(kinds).description(""))
        ->type_name("password|passphrase|pin|easy");
    auto* length = add_count_option(
        parser, "--length", options.length,
        "The length: 20, or the nearest that the policy allows; 6 for a PIN, 16 for easy");
    add_count_option(parser, "--count", arguments->count, "How many to print; 1 by default");
    parser.add_option("--exclude", options.excluded, "Characters to leave out")->type_name("CHARS");
    parser.add_flag("--no-lookalikes", options.no_lookalikes,
                    "Leave out " + std::string(lookalikes));
    parser.add_flag("--letter-first", options.letter_first,
                    "Start with a letter, for scripts and spreadsheets");
    add_count_option(parser, "--words", options.words,
                     "Make a passphrase of this many words from EFF's long list")
        ->excludes(length);
    add_text_option(parser, "--separator", options.separator,
                    "What goes between the words or groups; a hyphen by default")
        ->type_name("S");
    arguments->policy.add_to(parser);
    return {&parser, [arguments] { return run_generate(*arguments); }, password_words::of_error};
}

} // namespace parlor::cli
