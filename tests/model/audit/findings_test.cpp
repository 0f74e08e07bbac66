#include "model/audit/listing/spreadsheet.h"
#include "model/password/breaches/breach_list.h"
#include "tests/model/audit/examining.h"
#include "tests/support/scratch_folder.h"

#include <set>

using namespace parlor;
using namespace parlor::audit;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(examining, ScratchFolder)

const std::string strong = "v7#Lq9!xTz2$wKe4";

BreachList breaches_of(const ScratchFolder& folder, const std::vector<std::string>& passwords) {
    std::set<std::string> lines;
    for (const std::string& password : passwords) {
        lines.insert(sha1_hex(password) + ":912\r\n");
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line;
    }
    write_bytes(folder / "breaches.txt", text);
    return BreachList(folder / "breaches.txt");
}

BOOST_AUTO_TEST_CASE(only_a_bare_http_or_https_page_is_offered) {
    SiteDirectory sites;
    sites.add_change_pages(R"({"a.com": "https://a.com/change", "b.com": "file:///etc/passwd"})");
    const auto page = [&](const char* text) {
        return sites.page_of(read_address(text).value_or(Address{}));
    };
    BOOST_TEST(page("http://www.a.com/login") == "https://a.com/change");
    BOOST_TEST(page("http://me:secret@b.com:81/x?token=1") == "http://b.com:81/");
    BOOST_TEST(page("b.com/login") == "https://b.com/");
    for (const char* other :
         {"ftp://a.com", "file:///a.com", "javascript:alert(1)", "android://x@com.a/",
          "cmd://calc.exe", "https://a.com\" --flag", "ann@a.com", "C:\\a.exe"}) {
        BOOST_TEST(page(other).empty(), other);
    }
}

BOOST_AUTO_TEST_CASE(reuse_is_between_accounts_and_not_entries) {
    const Findings findings = findings_of(
        "one,a.com,ann," + strong + "\ntwin,www.a.com,Ann," + strong + "\nbob,a.com,bob," + strong +
        "\nalone,b.com,ann,Zu6*gD4^kMa1?eXo\nsame,m.b.com,ann,Zu6*gD4^kMa1?eXo\n");
    BOOST_TEST(findings.accounts.size() == 3U);
    BOOST_TEST(named(findings, "one").entries == 2U);
    BOOST_TEST(problems_of(named(findings, "one")) == "reused");
    BOOST_CHECK((findings.reuse_groups == std::vector<std::vector<std::size_t>>{{0, 1}}));
    BOOST_TEST(problems_of(named(findings, "alone")) == "");
}

BOOST_AUTO_TEST_CASE(the_names_of_the_user_and_the_site_make_a_password_weak) {
    const Findings findings = findings_of("own,zqvxkrwtplm.com,ann,zqvxkrwtplm#47\n"
                                          "user,a.com,wkxjqzvbnmr@a.com,wkxjqzvbnmr#47\n"
                                          "other,b.com,ann,pqzkxwvjrtm#47\n");
    BOOST_TEST(problems_of(named(findings, "own")) == "weak");
    BOOST_TEST(problems_of(named(findings, "user")) == "weak");
    BOOST_TEST(problems_of(named(findings, "other")) == "");
}

BOOST_AUTO_TEST_CASE(a_guesser_knows_the_e_mail_address_beside_the_user) {
    const Export read =
        parse_export("username,email,password\nann,oduvrelhaskin@a.com,Oduvrelhaskin1!\n", "x");
    BOOST_TEST(problems_of(examine(read, {}, nullptr).accounts.at(0)) == "weak");
}

BOOST_AUTO_TEST_CASE(a_pin_is_weak_only_if_it_is_easy_to_guess) {
    BreachList breaches = breaches_of(*this, {"7391", "1234"});
    const Findings findings =
        findings_of("sound,,,7391\ntwin,http://,,7391\nrun,,,1234\ndate,,,19850312\nshort,,,73\n"
                    "site,a.com,,7391\napp,androidapp://com.b.app,,7391\n",
                    {}, &breaches);
    for (const char* name : {"sound", "twin"}) {
        BOOST_TEST(problems_of(named(findings, name)) == "");
    }
    for (const char* name : {"run", "date", "short"}) {
        BOOST_TEST(problems_of(named(findings, name)) == "weak");
    }
    for (const char* name : {"site", "app"}) {
        BOOST_TEST(problems_of(named(findings, name)) == "breached reused weak");
    }
}

BOOST_AUTO_TEST_CASE(devices_are_judged_but_may_share_with_each_other) {
    const std::string devices = "router,192.168.1.1,a," + strong + "\nnas,nas.local,b," + strong;
    BOOST_TEST(tally_of(findings_of(devices)).with_a_problem == 0U);
    BOOST_TEST(tally_of(findings_of(devices + "\nmail,a.com,c," + strong)).with(Problem::reused) ==
               3U);
    BOOST_TEST(problems_of(findings_of("a,fritz.box,admin,admin").accounts.at(0)) == "weak");
}

BOOST_AUTO_TEST_CASE(very_long_passwords_are_judged_whole) {
    const std::string run(200, 'a');
    const Findings findings = findings_of("weak,a.com,ann," + run + "\nb,b.com,ann,b" + run +
                                          strong + "\nc,c.com,ann,b" + run + strong);
    BOOST_TEST(problems_of(named(findings, "weak")) == "weak");
    BOOST_TEST(problems_of(named(findings, "b")) == "reused");
}

BOOST_AUTO_TEST_CASE(a_text_that_holds_a_password_is_hidden) {
    const Findings findings =
        examine(parse_export("name,url,username,password,folder,archived\n"
                             "own,a.com,Zebra!Quilt77,Zebra!Quilt77,\n"
                             "other,b.com,zebra!quilt77,Tulip.Garden,was Old#Otter5,\n"
                             "host,Tulip.Garden,admin,admin,\n"
                             "Card 7391,,ann,7391,\n"
                             "gone,c.com,ann,Old#Otter5,,true\n",
                             "x"),
                {}, nullptr);
    BOOST_TEST(problems_of(named(findings, "own")) == "weak");
    BOOST_TEST(named(findings, "own").user == hidden_text);
    BOOST_TEST(named(findings, "other").user == hidden_text);
    BOOST_TEST(named(findings, "other").folder == hidden_text);
    BOOST_TEST(named(findings, "other").label() == "b.com");
    BOOST_TEST(named(findings, "host").label() == "host");
    BOOST_TEST(named(findings, "host").address.home_page == "");
    BOOST_TEST(named(findings, "host").user == "admin");
    BOOST_TEST(named(findings, std::string(hidden_text)).user == "ann");
}

BOOST_AUTO_TEST_CASE(pins_local_devices_and_long_secrets_are_labelled) {
    const auto reason = [](const std::string& address, const std::string& password) {
        const auto label =
            findings_of("a," + address + ",ann," + password + ",").accounts.at(0).set_apart;
        return label ? set_apart_name(*label) : "";
    };
    BOOST_TEST(reason("", "12345678") == "pin");
    BOOST_TEST(reason("a.com", "12345678") == "");
    BOOST_TEST(reason("", "123456789") == "");
    BOOST_TEST(reason("a.com", std::string(129, 'a')) == "long");
    BOOST_TEST(reason("a.com", std::string(127, 'a') + "é") == "");
    for (const char* local :
         {"192.168.1.1", "http://10.0.0.1:8080", "172.31.0.1", "http://nas", "localhost",
          "http://[fe80::1]", "https://printer.local", "fritz.box", "http://[::1]:80"}) {
        BOOST_TEST(reason(local, "admin") == "local", local);
    }
    for (const char* other :
         {"172.32.0.1", "http://[2001:db8::1]", "local.com", "Bank", "http://", "10.com"}) {
        BOOST_TEST(reason(other, "admin") == "", other);
    }
}

BOOST_AUTO_TEST_CASE(a_reference_to_another_entry_is_no_reuse) {
    const Findings findings =
        findings_of("a,a.com,ann,{REF:P@I:46C9B1FFBD4ABC4BBB260C6190BAD20C}\n"
                    "b,b.com,ann,{REF:P@I:46C9B1FFBD4ABC4BBB260C6190BAD20C}\n");
    BOOST_TEST(tally_of(findings).accounts == 2U);
    BOOST_TEST(tally_of(findings).with_a_problem == 0U);
}

BOOST_AUTO_TEST_CASE(the_worse_reading_of_lastpass_is_reported) {
    BreachList breaches = breaches_of(*this, {strong + "&", "raw&lt;" + strong});
    const Findings findings =
        examine(parse_export("url,username,password,name,grouping\na.com,ann," + strong +
                                 "&amp;,plain,\n" + "b.com,ann,raw&lt;" + strong +
                                 ",escaped,\nc.com,ann," + strong + "&,bare,\n",
                             "x"),
                {}, &breaches);
    BOOST_TEST(problems_of(named(findings, "plain")) == "breached reused weak");
    BOOST_TEST(named(findings, "plain").password == strong + "&amp;");
    BOOST_TEST(named(findings, "escaped").has(Problem::breached));
}

BOOST_AUTO_TEST_CASE(the_worst_come_first) {
    BreachList breaches = breaches_of(*this, {"Rk8$mW3!zPq7#vLd", "Ty5@nB2%xHs9&cJf", "7391"});
    const Findings findings =
        findings_of("8,,ann,7391\n7,g.com,ann,Zu6*gD4^kMa1?eXo\n6,f.com,ann,dragon\n"
                    "5,e.com,ann,Qw3!rT7$yUp9#aSd1\n5,e.org,ann,Qw3!rT7$yUp9#aSd2\n"
                    "4,d.com,ann," +
                        strong + "\n4,d.org,ann," + strong +
                        "\n3,c.com,ann,monkey\n3,c.org,ann,monkey\n"
                        "2,b.com,ann,Ty5@nB2%xHs9&cJf\n1,a.com,ann,Rk8$mW3!zPq7#vLd\n1,a.org,ann,"
                        "Rk8$mW3!zPq7#vLd\n",
                    {}, &breaches);
    std::string order;
    for (const Account& account : findings.accounts) {
        order += account.name;
    }
    BOOST_TEST(order == "112334455678");
    BOOST_TEST(named(findings, "2").times_breached.value() == 912U);
    BOOST_TEST(named(findings, "7").times_breached.value() == 0U);
    BOOST_TEST(findings.accounts.at(named(findings, "5").similar_to.value()).name == "5");
    BOOST_TEST(problems_of(named(findings, "8")) == "");
}

BOOST_AUTO_TEST_CASE(no_cell_of_a_spreadsheet_is_a_formula) {
    BOOST_TEST(
        spreadsheet_line({"=1", "+1", "-1", "@a", " \t=1", "a;=1", "a\"b", "ann@a-b.com", ""}) ==
        "\"'=1\",\"'+1\",\"'-1\",\"'@a\",\" \t'=1\",\"a;'=1\",\"a\"\"b\",\"ann@a-b.com\",\"\"\r\n");
}

BOOST_AUTO_TEST_SUITE_END()
