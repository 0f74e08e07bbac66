#include "tests/model/audit/examining.h"

using namespace parlor;
using namespace parlor::audit;

BOOST_AUTO_TEST_SUITE(what_matters)

std::string stake_in(const std::string& name_and_address) {
    const auto stake =
        test::findings_of(name_and_address + ",ann@lee.example,monkey,\n").accounts.at(0).stake;
    return stake ? std::string(stake_name(*stake)) : "";
}

BOOST_AUTO_TEST_CASE(it_is_known_by_provider_by_own_domain_and_by_words) {
    for (const char* row :
         {",https://accounts.google.com", ",https://www.gmx.at", ",https://login.lee.example",
          ",https://webmail.uni.example", "Work e-mail,https://x.example"}) {
        BOOST_TEST(stake_in(row) == "email", row);
    }
    for (const char* row :
         {",https://appleid.apple.com", ",https://sa.www4.irs.gov",
          ",https://www.access.service.gov.uk", ",https://cfspart.impots.gouv.fr"}) {
        BOOST_TEST(stake_in(row) == "identity", row);
    }
    for (const char* row : {",https://www.paypal.com", ",android://x@com.paypal.android.p2pmobile/",
                            ",https://hsbc.co.uk", ",https://fernbank.example", "Bank card,",
                            "chase.com,", "Wells Fargo,", ",https://sparkasse-ulm.de"}) {
        BOOST_TEST(stake_in(row) == "money", row);
    }
    for (const char* row :
         {",https://recipes.example", "Daily Mail,https://dailymail.co.uk",
          ",https://mailchimp.com", ",https://foodbank.example", ",https://paypal.fans.example",
          ",https://purchase.com", ",https://governor.example", ",https://taxi.example"}) {
        BOOST_TEST(stake_in(row) == "", row);
    }
}

BOOST_AUTO_TEST_CASE(it_leads_only_among_accounts_with_a_problem) {
    const Findings findings = test::findings_of("a,recipes.example,ann,monkey,\n"
                                                "b,forum.example,ann,monkey,\n"
                                                "c,paypal.com,ann,v7#Lq9!xTz2$wKe4,\n"
                                                "d,fernbank.example,ann,Sunshine1!,\n");
    std::string order;
    for (const Account& account : findings.accounts) {
        order += account.name;
    }
    BOOST_TEST(order == "dabc");
}

BOOST_AUTO_TEST_CASE(the_carried_lists_join_sites_that_share_accounts) {
    const std::string rows =
        "a,https://www.amazon.de/,ann,Kd8!wqe-77Tzop,\n"
        "b,android://x@com.amazon.mShop.android.shopping/,ann,Kd8!wqe-77Tzop,\n"
        "c,android://x@com.microsoft.teams/,ann,Pl2%uyt-64Gfds,\n"
        "d,https://login.live.com/,ann,Pl2%uyt-64Gfds,\n";
    BOOST_TEST(test::findings_of(rows, SiteDirectory::carried()).accounts.size() == 2U);
}

BOOST_AUTO_TEST_SUITE_END()
