#include "tests/cli/run_cli.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(usage)

BOOST_AUTO_TEST_CASE(every_command_has_help_and_a_version) {
    const Outcome version = run_cli({"--version"});
    BOOST_TEST(version.exit_code == 0);
    BOOST_TEST(version.output.starts_with("parlor-cli "));
    for (const std::string command : {"play", "translate", "check", "generate"}) {
        BOOST_TEST(run_cli({"--help"}).output.find(command) != std::string::npos);
        const Outcome help = run_cli({command, "--help"});
        BOOST_TEST(help.exit_code == 0);
        BOOST_TEST(help.output.find("parlor-cli " + command) != std::string::npos);
        BOOST_TEST(run_cli({command, "--version"}).output == version.output);
    }
}

/// Standard output stays clean, so a pipe never carries a complaint.
BOOST_AUTO_TEST_CASE(bad_usage_is_named_on_standard_error_and_exits_with_2) {
    for (const std::string mistake : {"dänce", "--nonsense"}) {
        const Outcome outcome = run_cli({mistake});
        BOOST_TEST(outcome.exit_code == 2);
        BOOST_TEST(outcome.output.empty());
        BOOST_TEST(outcome.errors.find(mistake) != std::string::npos);
    }
    BOOST_TEST(run_cli({}).exit_code == 2);
}

BOOST_AUTO_TEST_SUITE_END()
