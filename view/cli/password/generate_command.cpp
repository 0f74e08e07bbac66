#include "view/cli/subcommands.h"

#include <CLI/CLI.hpp>

namespace parlor::cli {

Subcommand add_generate(CLI::App& app) {
    return {app.add_subcommand("generate"),
            []() -> int { throw std::runtime_error("not built yet"); }};
}

} // namespace parlor::cli
