// Replays commands_1_0.jsonl, which holds what release 1.0 answered. Never edit that file to follow
// a change. A line has the "arguments", any "input" and "files", the "exit" code, and one of:
//   "output"   all of standard output
//   "saved"    all of the file out.txt
//   "json"     the objects printed, which may gain fields
//   "matches"  a pattern for standard output, where that is random or is wording for people

#include "model/files/paths.h"
#include "tests/cli/run_cli.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <regex>
#include <sstream>

BOOST_AUTO_TEST_SUITE(commands_1_0)

using namespace parlor::test;
using nlohmann::json;

namespace {

json json_lines(const std::string& text) {
    json objects = json::array();
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        objects.push_back(json::parse(line));
    }
    return objects;
}

void check_fields(const json& printed, const json& recorded) {
    for (const auto& field : recorded.items()) {
        BOOST_TEST_CONTEXT(field.key() << " in " << printed) {
            const json value = printed.value(field.key(), json("missing"));
            // An estimate may be corrected, but keeps its type and its scale.
            if (field.key() == "bits") {
                BOOST_TEST((value.is_number() && value >= 0));
            } else if (field.key() == "score") {
                BOOST_TEST((value.is_number_integer() && value >= 0 && value <= 4));
            } else {
                BOOST_TEST(value.dump() == field.value().dump());
            }
        }
    }
}

void replay(const json& recorded) {
    const ScratchFolder folder;
    const json files = recorded.value("files", json::object());
    for (const auto& file : files.items()) {
        write_bytes(folder / file.key(), file.value().get<std::string>());
    }
    std::vector<std::string> arguments = recorded.at("arguments");
    for (std::string& argument : arguments) {
        if (argument.starts_with("./")) {
            argument = parlor::path_to_utf8(folder / argument.substr(2));
        }
    }

    const Outcome outcome = run_cli(arguments, recorded.value("input", ""));
    BOOST_TEST(outcome.exit_code == recorded.at("exit").get<int>());
    BOOST_TEST((outcome.exit_code != 2 || !outcome.errors.empty()));
    if (recorded.contains("output")) {
        BOOST_TEST(outcome.output == recorded.value("output", ""));
    } else if (recorded.contains("saved")) {
        BOOST_TEST(read_bytes(folder / "out.txt") == recorded.value("saved", ""));
    } else if (recorded.contains("json")) {
        const json printed = json_lines(outcome.output);
        BOOST_REQUIRE_EQUAL(printed.size(), recorded.at("json").size());
        for (std::size_t line = 0; line < printed.size(); ++line) {
            check_fields(printed.at(line), recorded.at("json").at(line));
        }
    } else {
        const std::regex pattern(recorded.at("matches").get<std::string>());
        BOOST_TEST(std::regex_search(outcome.output, pattern), outcome.output);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(every_command_answers_as_it_did) {
    const json recordings = json_lines(read_bytes(parlor::path_from_utf8(suite_argument(1))));
    BOOST_TEST(!recordings.empty());
    for (const json& recorded : recordings) {
        BOOST_TEST_CONTEXT(recorded.at("arguments")) {
            replay(recorded);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
