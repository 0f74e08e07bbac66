#include "model/files/paths.h"
#include "model/password/breaches/breach_list.h"
#include "tests/cli/run_cli.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

using namespace parlor;
using namespace parlor::test;

struct ExportFolder : ScratchFolder {
    std::string file(const std::string& name, const std::string& bytes) const {
        write_bytes(*this / name, bytes);
        return path_to_utf8(*this / name);
    }

    const std::string header = "name,url,username,password\n";
    const std::string rows = header + "Bank,https://bank.example,ann,v7#Lq9!xTz2$wKe4\n"
                                      "Shop,https://ann:monkey@shop.example/?p=monkey,ann,monkey\n"
                                      "Shop,https://www.shop.example,ann,monkey\n"
                                      "News,https://news.example,zoë,monkey\n"
                                      "Card,,,7391\n"
                                      "Empty,,ann,\n";
};

BOOST_FIXTURE_TEST_SUITE(audit_command, ExportFolder)

BOOST_AUTO_TEST_CASE(it_prints_a_summary_and_the_accounts_with_problems) {
    const auto run = run_cli({"audit", file("é.csv", rows)});
    BOOST_TEST(run.output == "2 of 4 accounts need a new password.\n"
                             "2 reused, 2 weak\n"
                             "Breaches were not checked. Set apart: 1 "
                             "PIN. 1 row without a password was skipped.\n\n"
                             "Site          User  Strength   Group  Problems\n"
                             "shop.example  ann   Change it  1      reused 2 times, weak\n"
                             "news.example  zoë   Change it  1      reused 2 times, weak\n");
    BOOST_TEST(run.exit_code == 1);
}

BOOST_AUTO_TEST_CASE(json_has_an_object_for_every_account) {
    const std::string breaches = file("pwned.txt", sha1_hex("monkey") + ":912\n");
    const auto run = run_cli({"audit", "-", "--json", "--breaches", breaches}, rows);
    BOOST_TEST(run.output.starts_with(
        R"({"name":"Shop","site":"shop.example","user":"ann","entries":2,)"
        R"("problems":["breached","reused","weak"],"verdict":"change","bits":)"));
    BOOST_TEST(mentions(run.output, R"("breached":912,"reuse_group":1,"set_apart":null,)"));
    BOOST_TEST(mentions(run.output, R"("problems":[],"verdict":"strong")"));
    BOOST_TEST(run.output.find(R"("breached":0,"reuse_group":null,"set_apart":"pin",)") !=
               std::string::npos);
    BOOST_TEST(std::ranges::count(run.output, '\n') == 4);
    BOOST_TEST(mentions(run.errors, "1 row without a password"));
    BOOST_TEST(mentions(run_cli({"audit", "-", "--json"}, rows).output, R"("breached":null)"));
}

BOOST_AUTO_TEST_CASE(no_password_and_no_control_character_gets_out) {
    const std::string report = path_to_utf8(*this / "report.csv");
    const std::string hostile = rows + "\"\x1B[2J\",,\"a\u009B\r\x07\u202E\",monkey\n"
                                       "PIN 7391,https://a.example:7391,v7#Lq9!xTz2$wKe4,monkey\n";
    const auto table = run_cli({"audit", "-", "--report", report}, hostile);
    const auto json = run_cli({"audit", "-", "--json"}, hostile);
    for (const std::string& text :
         {table.output, json.output, json.errors, read_bytes(*this / "report.csv")}) {
        BOOST_TEST(!text.empty());
        for (const char* absent :
             {"monkey", "v7#Lq9", "7391", "\x1B", "\x07", "\u009B", "\u202E"}) {
            BOOST_TEST(!mentions(text, absent));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_exit_code_is_0_without_problems_and_2_for_bad_input) {
    BOOST_TEST(run_cli({"audit", "-"}, header + "a,a.example,ann,v7#Lq9!xTz2$wKe4\n").exit_code ==
               0);
    const std::string good = file("good.csv", rows);
    const std::string report = file("report.csv", "old");
    const std::string hashes = file("hashes.txt", std::string(40, 'A') + ":1\n");
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"audit"},
             {"audit", good + "-missing"},
             {"audit", file("bad.csv", header + "a,b,c,\"d\n"), "--report", report},
             {"audit", good, "--breaches", good},
             {"audit", good, "--breaches", hashes, "--report", hashes},
             {"audit", good, "--report", good}}) {
        const auto run = run_cli(arguments);
        BOOST_TEST(run.exit_code == 2);
        BOOST_TEST(run.output.empty());
        BOOST_TEST(run.errors.starts_with("parlor-cli: "));
    }
    BOOST_TEST(read_bytes(*this / "good.csv") == rows);
    BOOST_TEST(read_bytes(*this / "report.csv") == "old");
}

BOOST_AUTO_TEST_CASE(a_row_that_was_not_judged_is_named_and_never_passes) {
    const auto run = run_cli({"audit", "-"}, header + "a,a.example,ann,v7#Lq9!xTz2$wKe4\n"
                                                      "b,b.example,ann,#NAME?\nc,ann,x\nd,ann,y\n");
    BOOST_TEST(run.output.starts_with("3 rows could not be judged, and may hold bad passwords.\n"));
    BOOST_TEST(mentions(run.output, "do not fit the header: mend lines 4, 5."));
    BOOST_TEST(mentions(run.output, "a spreadsheet replaced its password: line 3."));
    BOOST_TEST(run.exit_code == 2);
}

BOOST_AUTO_TEST_CASE(several_exports_are_compared_and_what_matters_comes_first) {
    const std::string chrome = file("chrome.csv", rows);
    const std::string firefox =
        file("firefox.csv", header + ",https://forum.example,annie,v7#Lq9!xTz2$wKe4\n"
                                     ",https://bank.example,ann,v7#Lq9!xTz2$wKe4\nc,ann,x\n");
    const auto run = run_cli({"audit", chrome, firefox, chrome});
    BOOST_TEST(mentions(run.output, R"(In "firefox.csv": 1 row was not judged)"));
    BOOST_TEST(mentions(
        run.output,
        "Site           User   Strength   Protects  Saved in                 Group  Problems\n"
        "bank.example   ann    Strong     money     chrome.csv, firefox.csv  1      reused 2 "
        "times\n"));
    BOOST_TEST(mentions(
        run_cli({"audit", chrome, firefox, "--json"}).output,
        R"("important":true,"protects":"money","saved_in":["chrome.csv","firefox.csv"],"failed":[]})"));
    BOOST_TEST(run_cli({"audit", chrome, firefox, "--report", firefox}).exit_code == 2);
}

BOOST_AUTO_TEST_CASE(a_list_of_users_is_held_to_a_policy_only_if_one_is_named) {
    const std::string users =
        "user,password\nann,v7#Lq9!xTz2$wKe4\nbo,hq7zkw2mxv9rtb4p\ncy,83920174\n";
    BOOST_TEST(run_cli({"audit", "-"}, users).exit_code == 0);
    const auto run = run_cli({"audit", "-", "--policy", "standard"}, users);
    BOOST_TEST(
        run.output.starts_with("2 of 3 accounts need a new password.\n2 against the policy\n"));
    BOOST_TEST(mentions(run.output, "policy (upper, special)"));
    BOOST_TEST(run.exit_code == 1);
    const std::string policy =
        file("acme.json", R"({"rules": "minlength: 10;", "banned": ["wke4"]})");
    const auto json = run_cli({"audit", "-", "--json", "--policy-file", policy}, users);
    BOOST_TEST(mentions(json.output, R"("user":"ann","entries":1,"problems":["policy"])"));
    BOOST_TEST(mentions(json.output, R"("failed":["banned"])"));
    BOOST_TEST(run_cli({"audit", "-", "--rules", "minlength: 9; maxlength: 8"}, users).exit_code ==
               2);
}

BOOST_AUTO_TEST_CASE(check_points_an_export_to_audit) {
    for (const std::string& text : {rows, "\xEF\xBB\xBFMy passwords\n\n" + rows}) {
        const auto run = run_cli({"check"}, text);
        BOOST_TEST(run.exit_code == 2);
        BOOST_TEST(mentions(run.errors, "parlor-cli audit"));
    }
    BOOST_TEST(run_cli({"check"}, "password\nname\n").exit_code == 1);
}

BOOST_AUTO_TEST_SUITE_END()
