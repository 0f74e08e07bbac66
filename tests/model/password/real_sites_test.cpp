#include "model/password/checklist.h"
#include "model/password/generation/generator.h"
#include "model/password/policy/rules_language.h"
#include "model/password/policy/site_rules.h"
#include "model/text/unicode.h"
#include "tests/model/password/rules_oracle.h"

#include <boost/test/unit_test.hpp>

#include <iostream>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(real_sites)

/// For every site that this build carries, what is generated passes a separate reading of its
/// rules. The checker agrees with that reading, on those passwords and on spoilt ones.
BOOST_AUTO_TEST_CASE(every_site_takes_what_is_generated_for_it) {
    const SiteRules sites = SiteRules::built_in().value();
    FairRandom random(seeded_random(1));
    const auto all = sites.search("");
    for (const Site* site : all) {
        BOOST_TEST_INFO_SCOPE(site->domain << ": " << site->rules);
        const test::RulesOracle oracle(site->rules);
        const Policy policy = read_rules(site->rules);
        const Checklist checklist(policy);
        const auto generator = make_generator(policy, {});
        for (int round = 0; round < 50; ++round) {
            std::string password = generator->generate(random);
            BOOST_TEST_REQUIRE(oracle.accepts(password), password);
            BOOST_TEST_REQUIRE(password.find(' ') == std::string::npos);
            if (round < 8) {
                const auto spoilt = static_cast<std::size_t>(round);
                password.replace(0, spoilt, spoilt / 2, static_cast<char>(' ' + random.below(95)));
                const CheckResult result = checklist.check(to_code_points(password), std::nullopt);
                BOOST_TEST_REQUIRE(checklist.failures(result).empty() == oracle.accepts(password),
                                   password);
            }
        }
    }
    BOOST_TEST(all.size() >= 300U);
    std::cout << "Checked the rules of " << all.size() << " sites.\n";
}

BOOST_AUTO_TEST_CASE(sites_are_found_by_their_names) {
    const SiteRules sites = SiteRules::built_in().value();
    BOOST_TEST(sites.meant_by("Bank of America").at(0)->domain == "bankofamerica.com");
    BOOST_TEST(sites.meant_by("wells fargo").at(0)->domain == "wellsfargo.com");
}

BOOST_AUTO_TEST_SUITE_END()
