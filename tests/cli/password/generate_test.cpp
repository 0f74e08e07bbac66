#include "model/files/paths.h"
#include "tests/cli/run_cli.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

#include <set>
#include <sstream>

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(generate)

std::vector<std::string> generated(std::vector<std::string> options) {
    options.insert(options.begin(), "generate");
    const auto run = run_cli(options);
    BOOST_TEST_REQUIRE(run.exit_code == 0, run.errors);
    std::istringstream output(run.output);
    std::vector<std::string> lines;
    for (std::string line; std::getline(output, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// And another one the next time.
BOOST_AUTO_TEST_CASE(the_default_is_one_password_of_twenty) {
    const auto lines = generated({});
    BOOST_TEST_REQUIRE(lines.size() == 1U);
    BOOST_TEST(lines[0].size() == 20U);
    BOOST_TEST(lines != generated({}));
    BOOST_TEST(generated({"--min-length", "4"}).at(0).size() == 20U);
    BOOST_TEST(generated({"--min-length", "25"}).at(0).size() == 25U);
}

/// More than one block of output, and no two alike.
BOOST_AUTO_TEST_CASE(options_set_count_length_and_characters) {
    const auto lines =
        generated({"--count", "5000", "--length", "16", "--exclude", "-\"xé", "--no-lookalikes"});
    BOOST_TEST(std::set<std::string>(lines.begin(), lines.end()).size() == 5000U);
    BOOST_TEST(std::ranges::all_of(lines, [](const std::string& line) {
        return line.size() == 16 && line.find_first_of("-\"x0Oo1Il|") == std::string::npos;
    }));
}

/// One policy drives both commands.
BOOST_AUTO_TEST_CASE(what_is_generated_passes_the_check) {
    const ScratchFolder folder;
    write_bytes(folder / "sites.json",
                R"({"a.test": {"password-rules": "maxlength: 16; required: digit"}})");
    for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
             {"--policy", "standard"},
             {"--policy", "nist"},
             {"--rules", "required: [;,]; allowed: digit; max-consecutive: 1"},
             {"--site", "https://www.a.test/", "--site-rules",
              path_to_utf8(folder / "sites.json")}}) {
        arguments.insert(arguments.begin(), {"generate", "--count", "20"});
        const std::string passwords = run_cli(arguments).output;
        arguments.erase(arguments.begin(), arguments.begin() + 2);
        arguments[0] = "check";
        const auto check = run_cli(arguments, passwords);
        BOOST_TEST(check.exit_code == 0);
        BOOST_TEST(mentions(check.output, "line 20: passes"));
    }
}

/// The separator may be any text that the policy allows, or none.
BOOST_AUTO_TEST_CASE(words_make_a_passphrase) {
    const auto phrase = [](const char* separator) {
        return generated({"--policy", "nist", "--words", "5", "--separator", separator}).at(0);
    };
    BOOST_TEST(std::ranges::count(generated({"--words", "5"}).at(0), '-') == 4);
    BOOST_TEST(std::ranges::count(phrase(" "), ' ') == 4);
    BOOST_TEST(mentions(phrase("·"), "·"));
    BOOST_TEST(std::ranges::count(phrase(""), '-') < 4);
}

/// With no policy named, Standard's capital is not asked of a key.
BOOST_AUTO_TEST_CASE(each_kind_is_made_by_its_name) {
    BOOST_TEST(generated({"--kind", "password"}).at(0).size() == 20U);
    BOOST_TEST(std::ranges::count(generated({"--kind", "passphrase", "--separator", "+"}).at(0),
                                  '+') == 5);
    BOOST_TEST(generated({"--kind", "pin", "--policy", "nist"}).at(0).size() == 6U);
    BOOST_TEST(generated({"--kind", "easy", "--length", "20"}).at(0).size() == 24U);
    for (const std::string& line : generated({"--letter-first", "--count", "200"})) {
        BOOST_TEST_REQUIRE(std::isalpha(line.at(0)) != 0, line);
    }
}

BOOST_AUTO_TEST_CASE(a_policy_file_drives_both_commands) {
    const ScratchFolder folder;
    const std::string file = path_to_utf8(folder / "acme.json");
    write_bytes(
        folder / "acme.json",
        R"({"rules": "minlength: 8", "classes": 3, "banned": ["acme"], "verdict": "strong"})");
    const std::string made = run_cli({"generate", "--policy-file", file, "--count", "20"}).output;
    BOOST_TEST(run_cli({"check", "--policy-file", file}, made).exit_code == 0);
    BOOST_TEST(mentions(run_cli({"check", "--policy-file", file, "--json"}, "acmeacme\n").output,
                        R"("failed":["classes","banned","verdict"])"));
}

BOOST_AUTO_TEST_CASE(a_seeming_range_gets_a_notice) {
    const auto run = run_cli({"generate", "--rules", "allowed: [a-z]"});
    BOOST_TEST(run.exit_code == 0);
    BOOST_TEST(run.output.find_first_not_of("az\n") == std::string::npos);
    BOOST_TEST(mentions(run.errors, "[a-z] means only a and z"));
}

/// The user's file wins over any list that the build carries.
BOOST_AUTO_TEST_CASE(a_site_is_named_in_words) {
    const ScratchFolder folder;
    write_bytes(folder / "sites.json",
                R"({"wellsfargo.com": {"password-rules": "minlength: 77"}})");
    BOOST_TEST(
        generated({"--site", "wells fargo", "--site-rules", path_to_utf8(folder / "sites.json")})
            .at(0)
            .size() == 77U);
    BOOST_TEST(generated({"--site", "chase.com"}).at(0).size() == 20U);
}

/// Nothing is printed that breaks the policy or ignores an option.
BOOST_AUTO_TEST_CASE(options_that_cannot_be_met_exit_with_2) {
    for (const auto& entry : std::map<std::vector<std::string>, std::string>{
             {{"generate", "--length", "11"}, "takes 12 to 1,024"},
             {{"generate", "--length", "1025"}, "takes 12 to 1,024"},
             {{"generate", "--kind", "word"}, "--kind"},
             {{"generate", "--kind", "pin", "--words", "4"}, "only for --kind passphrase"},
             {{"generate", "--kind", "passphrase", "--length", "20"}, "takes --words"},
             {{"generate", "--kind", "easy", "--policy", "standard"}, "--kind password can"},
             {{"generate", "--policy-file", "a", "--rules", "b"}, "excludes"},
             {{"generate", "--count", "0"}, "1 or more"},
             {{"generate", "--count", "-1"}, "not a count"},
             {{"generate", "--exclude", "0123456789"}, "digit is required"},
             {{"generate", "--words", "4", "--length", "20"}, "excludes"},
             {{"generate", "--separator", "_"}, "requires --words"},
             {{"generate", "--words", "4", "--separator", " "}, "not allowed by the policy"}}) {
        const auto run = run_cli(entry.first);
        BOOST_TEST(run.exit_code == 2);
        BOOST_TEST(run.output == "");
        BOOST_TEST(mentions(run.errors, entry.second));
    }
}

BOOST_AUTO_TEST_SUITE_END()
