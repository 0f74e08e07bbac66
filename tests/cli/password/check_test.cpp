#include "model/files/paths.h"
#include "tests/cli/run_cli.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

using namespace parlor;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(check, ScratchFolder)

/// Lines count from 1, with the empty ones.
BOOST_AUTO_TEST_CASE(json_has_an_object_for_each_password) {
    const auto run = run_cli({"check", "--json"}, "password\n\nv7#Lq9!xTz2$w\n");
    BOOST_TEST(run.output.substr(0, run.output.find('\n')) ==
               R"({"line":1,"valid":false,"failed":["min-length","upper","digit","special"],)"
               R"("length":8,"bits":0.0,"score":0,"breached":null,"verdict":"change",)"
               R"("pieces":[{"kind":"common-password","start":0,"length":8}]})");
    BOOST_TEST(mentions(run.output, "\n"
                                    R"({"line":3,"valid":true,"failed":[],"length":13,)"));
    BOOST_TEST(run.exit_code == 1);
}

BOOST_AUTO_TEST_CASE(each_gets_a_verdict_and_a_list_gets_a_summary) {
    const auto list = run_cli({"check"}, "Sonnenschein1!\nxK9#m\nxK9#mQ2$vL7!pR4z\n");
    BOOST_TEST(mentions(list.output, "line 1: fails as too easy to guess; Change it (a German word "
                                     "+ a common ending), guessed at once"));
    BOOST_TEST(
        mentions(list.output, "line 3: passes; Strong (no pattern), takes centuries to guess"));
    BOOST_TEST(mentions(list.errors,
                        "3 passwords: 1 to change, 1 weak, 0 fair, 1 strong; 2 failed the check."));
    BOOST_TEST(run_cli({"check"}, "Sonnenschein1!").errors.empty());
}

BOOST_AUTO_TEST_CASE(a_weak_password_that_meets_the_policy_passes) {
    const auto run = run_cli({"check", "--min-length", "05"}, "xK9#m");
    BOOST_TEST(mentions(run.output, "line 1: passes; Weak"));
    BOOST_TEST(run.exit_code == 0);
}

/// JSON's "valid" and "failed" speak of the policy alone.
BOOST_AUTO_TEST_CASE(a_password_to_change_exits_with_1_though_it_meets_the_policy) {
    const auto run = run_cli({"check"}, "Password123!");
    BOOST_TEST(!mentions(run.output, "passes"));
    BOOST_TEST(run.exit_code == 1);
    const auto json = run_cli({"check", "--json"}, "Password123!");
    BOOST_TEST(mentions(json.output, R"("valid":true,"failed":[])"));
    BOOST_TEST(json.exit_code == 1);
}

/// Not in a report, nor when it is given as an argument or in the wrong file by mistake.
BOOST_AUTO_TEST_CASE(a_password_is_never_printed) {
    write_bytes(*this / "list.txt", "hunter2\n");
    const std::string list = path_to_utf8(*this / "list.txt");
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"check", list},
             {"check", list, "--json"},
             {"check", "hunter2"},
             {"check", list, "hunter2"},
             {"check", "--hunter2"},
             {"check", list, "--breaches", list},
             {"check", list, "--site", "a", "--site-rules", list}}) {
        const auto run = run_cli(arguments);
        BOOST_TEST(run.exit_code != 0);
        BOOST_TEST((run.output + run.errors).find("hunter") == std::string::npos, run.errors);
    }
}

/// The same two passwords, as each system would save them.
BOOST_AUTO_TEST_CASE(encodings_and_line_ends_are_read_alike) {
    using namespace std::string_literals;
    const std::string expected = run_cli({"check", "--json"}, "é1\n\nb\n").output;
    BOOST_TEST(mentions(expected, R"("length":2)"));
    for (const std::string& bytes : {"\xEF\xBB\xBFé1\r\n\r\nb"s, "é1\r\rb\r"s,
                                     "\xE9"
                                     "1\n\nb"s,
                                     "\xFF\xFE\xE9\0"
                                     "1\0\r\0\n\0\r\0\n\0b\0"s}) {
        write_bytes(*this / "mots de passé.txt", bytes);
        BOOST_TEST(run_cli({"check", "--json", path_to_utf8(*this / "mots de passé.txt")}).output ==
                   expected);
    }
}

/// Spaces at its ends are part of a password, and a huge line is only too long.
BOOST_AUTO_TEST_CASE(a_line_is_taken_whole) {
    BOOST_TEST(mentions(run_cli({"check"}, "v7#Lq9!xTz2$w \n").output, "fails space;"));
    const auto run = run_cli({"check"}, "Aa1!" + std::string(3'000'000, 'x') + "\nv7#Lq9!xTz2$w");
    BOOST_TEST(mentions(run.output, "line 1: fails max-length;"));
    BOOST_TEST(mentions(run.output, "line 2: passes"));
}

/// So another program can ask one at a time.
BOOST_AUTO_TEST_CASE(each_answer_comes_before_the_next_line_is_read) {
    Process check({cli_program(), "check", "--policy", "nist"});
    check.write("my cat eats figs\n");
    BOOST_TEST(mentions(check.read_line(), "breaches not checked"));
    check.close_input();
    BOOST_TEST(check.wait() == 0);
}

/// A breached password fails under any policy, and a faulty file is an error.
BOOST_AUTO_TEST_CASE(breaches_are_counted) {
    write_bytes(*this / "pwned.txt", breach_text({{"Password1234!", 1234}, {"x", 1}}));
    const std::string file = path_to_utf8(*this / "pwned.txt");
    const std::string input = "Password1234!\nv7#Lq9!xTz2$w\n";
    const auto run = run_cli({"check", "--json", "--breaches", file}, input);
    BOOST_TEST(mentions(run.output, R"("valid":false,"failed":["breached"])"));
    BOOST_TEST(mentions(run.output, R"("breached":1234,)"));
    BOOST_TEST(mentions(run.output, R"("breached":0,)"));
    BOOST_TEST(run.exit_code == 1);
    BOOST_TEST(mentions(run_cli({"check", "--breaches", file}, input).output, "seen 1,234 times"));

    write_bytes(*this / "pwned.txt", "8846F7EAEE8FB117AD06BDD830B7586C:3\r\n");
    const auto faulty = run_cli({"check", "--breaches", file}, input);
    BOOST_TEST(faulty.exit_code == 2);
    BOOST_TEST(faulty.output == "");
    BOOST_TEST(mentions(faulty.errors, "NTLM"));
}

/// Empty lines are nothing.
BOOST_AUTO_TEST_CASE(nothing_to_check_exits_with_2) {
    for (const char* input : {"", "\n\r\n"}) {
        const auto run = run_cli({"check"}, input);
        BOOST_TEST(run.exit_code == 2);
        BOOST_TEST(mentions(run.errors, "nothing to check"));
    }
}

/// Both commands refuse the same things, in the same words.
BOOST_AUTO_TEST_CASE(a_bad_policy_exits_with_2) {
    write_bytes(*this / "sites.json", R"({"a.test": {"password-rules": "minlength: 8"}})");
    const std::string sites = path_to_utf8(*this / "sites.json");
    const std::map<std::vector<std::string>, std::string> cases{
        {{"--policy", "nist", "--rules", "minlength: 8"}, "excludes"},
        {{"--policy", "standard", "--site", "a.test", "--site-rules", sites}, "excludes"},
        {{"--rules", "minlength: 8", "--site", "a.test", "--site-rules", sites}, "excludes"},
        {{"--site", "a.test"}, "--site-rules"},
        {{"--site-rules", sites}, "requires --site"},
        {{"--site", "b.test", "--site-rules", sites}, "no rules for the site \"b.test\""},
        {{"--policy", "strict"}, "strict"},
        {{"--rules", "minlength: 9; maxlength: 8"}, "above the maximum"},
        {{"--rules", "minlength: 8; oops"}, "position 15"},
        {{"--rules", ""}, "empty"},
        {{"--min-length", "3"}, "4 or more"},
        {{"--min-length", "4.5"}, "not a count"},
        {{"--min-length", "1025"}, "1,024"},
        {{"--policy", "nist", "--min-length", "8"}, "15 or more"}};
    for (const char* command : {"check", "generate"}) {
        for (const auto& entry : cases) {
            std::vector<std::string> arguments = entry.first;
            arguments.insert(arguments.begin(), command);
            const auto run = run_cli(arguments, "v7#Lq9!xTz2$w\n");
            BOOST_TEST(run.exit_code == 2);
            BOOST_TEST(run.output == "");
            BOOST_TEST(mentions(run.errors, entry.second));
        }
    }
}

/// As in `parlor-cli check | head`.
BOOST_AUTO_TEST_CASE(a_failure_after_the_pipe_has_closed_still_exits_with_1) {
    Process check({cli_program(), "check"});
    check.close_output();
    check.write("v7#Lq9!xTz2$w\nPassword123!\n");
    check.close_input();
    BOOST_TEST(check.wait() == 1);
    BOOST_TEST(check.errors().empty());
}

BOOST_AUTO_TEST_SUITE_END()
