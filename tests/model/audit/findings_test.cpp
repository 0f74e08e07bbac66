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

std::size_t accounts_at(const std::vector<std::string>& addresses,
                        const SiteDirectory& sites = {}) {
    std::vector<Entry> entries;
    entries.reserve(addresses.size());
    for (const std::string& address : addresses) {
        entries.push_back({.addresses = {address}, .user = "ann", .password = strong});
    }
    return merge_entries(entries, sites).size();
}

BOOST_AUTO_TEST_CASE(a_site_is_a_registrable_domain) {
    BOOST_TEST(
        accounts_at({"https://www.shop.co.uk/a?b", "http://Login.SHOP.co.uk.:8080", "shop.co.uk",
                     "https://me:pw@shop.co.uk", "android://a/b==@uk.co.shop.app/"}) == 1U);
    BOOST_TEST(accounts_at({"https://one.co.uk", "https://two.co.uk"}) == 2U);
    BOOST_TEST(accounts_at({"https://ann.github.io", "https://bob.github.io"}) == 2U);
    BOOST_TEST(accounts_at({"http://8.8.1.1", "http://9.9.1.1"}) == 2U);
    BOOST_TEST(accounts_at({"https://ПРИМЕР.рф", "https://www.пример.рф"}) == 1U);
    BOOST_TEST(accounts_at({"", "", "http://", "http://", "n/a", "n/a"}) == 6U);
}

BOOST_AUTO_TEST_CASE(sites_that_share_accounts_are_joined) {
    SiteDirectory sites;
    sites.add_shared_accounts(
        R"([{"shared": ["a.com", "b.com"]}, {"shared": ["id.c.com", "d.com"]}])");
    sites.add_shared_accounts(R"([{"from": ["old.com"], "to": ["b.com"]}])");
    BOOST_TEST(accounts_at({"www.a.com", "b.com", "old.com"}, sites) == 1U);
    BOOST_TEST(accounts_at({"www.c.com", "d.com"}, sites) == 2U);
    BOOST_TEST(accounts_at({"www.c.com", "d.com", "eu.id.c.com"}, sites) == 1U);
    BOOST_TEST(accounts_at({"a.com", "nota.com"}, sites) == 2U);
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
        "\nalone,b.com,ann,X" + strong + "XX\nsame,m.b.com,ann,X" + strong + "XX\n");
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

BOOST_AUTO_TEST_CASE(pins_local_devices_and_long_secrets_are_set_apart) {
    const auto reason = [](const std::string& address, const std::string& password) {
        const std::string rest = "," + password + "\n";
        const Findings findings =
            findings_of("a," + address + ",ann" + rest + "b," + address + ",bob" + rest);
        const Account& account = findings.accounts.at(0);
        BOOST_TEST(account.has_a_problem() == !account.set_apart);
        return account.set_apart ? set_apart_name(*account.set_apart) : "";
    };
    BOOST_TEST(reason("a.com", "12345678") == "pin");
    BOOST_TEST(reason("a.com", "123456789") == "");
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
    BreachList breaches = breaches_of(*this, {"Rk8$mW3!zPq7#vLd", "Ty5@nB2%xHs9&cJf", "1234"});
    const Findings findings =
        findings_of("8,h.com,ann,1234\n7,g.com,ann,Zu6*gD4^kMa1?eXo\n6,f.com,ann,dragon\n"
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
