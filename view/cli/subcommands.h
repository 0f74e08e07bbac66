#pragma once

#include "controller/shell/language/error_words.h"

#include <functional>

namespace CLI {
class App;
}

namespace parlor::cli {

struct Subcommand {
    CLI::App* parser;
    /// Runs after a successful parse and returns the exit code. If it throws, the error goes to
    /// standard error and the exit code is 2.
    std::function<int()> run;
    std::string (*word_error)(const std::exception&) = error_words::of;
};

Subcommand add_play(CLI::App& app);
Subcommand add_translate(CLI::App& app);
Subcommand add_check(CLI::App& app);
Subcommand add_generate(CLI::App& app);
Subcommand add_audit(CLI::App& app);

} // namespace parlor::cli
