#include "model/audit/comparing/merging.h"
#include "model/audit/sites/punycode.h"
#include "tests/model/audit/examining.h"

using namespace parlor;
using namespace parlor::audit;

BOOST_AUTO_TEST_SUITE(merging)

std::size_t accounts_at(const std::vector<std::string>& addresses,
                        const SiteDirectory& sites = {}) {
    std::vector<audit::Entry> entries;
    entries.reserve(addresses.size());
    for (const std::string& address : addresses) {
        entries.push_back({.addresses = {address}, .user = "ann", .password = "x"});
    }
    return merge_entries({entries}, sites).size();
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

BOOST_AUTO_TEST_CASE(the_spellings_of_a_host_are_one_site) {
    BOOST_TEST(in_punycode("www.bäckerei-rösch.de") == "www.xn--bckerei-rsch-gcb4x.de");
    BOOST_TEST(in_punycode("例え.рф") == "xn--r8jz45g.xn--p1ai");
    BOOST_TEST(accounts_at({"BÜCHER.de", "https://a.xn--bcher-kva.de", "bu\u0308cher.de"}) == 1U);
    BOOST_TEST(accounts_at({"a.com", "*.a.com", "*://*.a.com/*", ".a.com", "http://a.com:*"}) ==
               1U);
    BOOST_TEST(accounts_at({"https://*", "https://*", "*.com", "*.com"}) == 4U);
}

BOOST_AUTO_TEST_CASE(an_app_joins_one_site_of_its_name_and_a_browser_none) {
    const std::string app = "android://a==@com.fernbank.android/";
    BOOST_TEST(accounts_at({app, "konto.fern-bank.fr"}) == 1U);
    BOOST_TEST(accounts_at({app, "fernbank.fr", "fernbank.de"}) == 2U);
    BOOST_TEST(accounts_at({app, "fernbank.com", "fernbank.de"}) == 2U);
    BOOST_TEST(accounts_at({app, "android.fr"}) == 2U);
    for (const char* browser :
         {"androidapp://com.android.chrome", "android://a==@org.mozilla.firefox_beta/",
          "androidapp://com.sec.android.app.sbrowser", "iosapp://com.apple.mobilesafari",
          "com.microsoft.emmx"}) {
        BOOST_TEST(accounts_at({browser, browser}) == 2U, browser);
    }
    BOOST_TEST(accounts_at({"browserstack.com", "www.browserstack.com"}) == 1U);
}

/// The rows are "name,url,username,email", and have one password.
std::size_t accounts_among(const std::vector<std::string>& rows) {
    std::string text = "name,url,username,email,password\n";
    for (const std::string& row : rows) {
        text += row + ",x\n";
    }
    return merge_entries(parse_export(text, "test"), {}).size();
}

BOOST_AUTO_TEST_CASE(a_copy_that_lacks_a_user_or_an_address_joins_one_account) {
    BOOST_TEST(accounts_among({",a.com,,", ",a.com,ann,"}) == 1U);
    BOOST_TEST(accounts_among({"Tax,,ann,", "tax,a.com,ann,", "Tax,,ann,", "Tax,,,"}) == 1U);
    BOOST_TEST(accounts_among({"Laptop,,ann,", "Laptop,,ann,"}) == 1U);
    BOOST_TEST(accounts_among({"www.a.com,,ann,", "Shop,a.com,ann,"}) == 1U);
    BOOST_TEST(accounts_among({",a.com,ann,a@b.com", ",a.com,a@b.com,"}) == 1U);

    BOOST_TEST(accounts_among({",a.com,,", ",a.com,ann,", ",a.com,bob,"}) == 2U);
    BOOST_TEST(accounts_among({",a.com,,", ",b.com,ann,"}) == 2U);
    BOOST_TEST(accounts_among({"Mail,,ann,", "Mail,a.com,ann,", "Mail,b.com,ann,"}) == 2U);
    BOOST_TEST(accounts_among({"Laptop,,ann,", "Phone,,ann,", "Laptop,,bob,"}) == 3U);
}

BOOST_AUTO_TEST_CASE(every_address_of_an_entry_counts) {
    std::string many = "[";
    for (int site = 0; site < 100; ++site) {
        many += R"(""https:\/\/s)" + std::to_string(site) + R"(.com"",)";
    }
    for (const std::string& list :
         {many + R"(""b.com""])", std::string(R"([{""url"":""b.com"",""mode"":1}])")}) {
        const Export read = parse_export(
            "url,additional_urls,password\na.com,\"" + list + "\",x\nb.com,,x\n", "test");
        BOOST_TEST(merge_entries(read, {}).size() == 1U);
    }
}

BOOST_AUTO_TEST_SUITE_END()
