#pragma once

#include "tests/support/process.h"

namespace parlor::test {

/// The path of parlor-cli, for a test that talks to it through a Process.
[[nodiscard]] inline std::string cli_program() {
    return suite_argument(0);
}

[[nodiscard]] inline Outcome run_cli(std::vector<std::string> arguments,
                                     std::string_view input = {}) {
    arguments.insert(arguments.begin(), cli_program());
    return run(arguments, input);
}

} // namespace parlor::test
