#include "model/password/checklist.h"
#include "model/password/policy/rules_language.h"
#include "model/password/policy/site_rules.h"
#include "model/password/policy_file.h"
#include "model/storage/memory_store.h"
#include "model/text/unicode.h"
#include "tests/model/password/helpers.h"

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(company)

NamedPolicy acme() {
    return {"Acme \"R&D\"",
            "minlength: 8; allowed: unicode",
            "é\\",
            {3, {"acme", "Zürich"}, PasswordVerdict::fair}};
}

std::string failed_by(const NamedPolicy& policy, const std::string& password,
                      std::optional<std::uint64_t> breached = {}) {
    const Checklist checklist(policy.to_policy());
    std::string names;
    for (const PasswordRule rule :
         checklist.failures(checklist.check(to_code_points(password), breached))) {
        names.append(rule_name(rule)).append(" ");
    }
    return names;
}

BOOST_AUTO_TEST_CASE(each_rule_fails_under_its_own_name) {
    BOOST_TEST(failed_by(acme(), "vT7kq2Lz9xW4m") == "");
    BOOST_TEST(failed_by(acme(), "vt7kq2lz9 xw4mhd") == "classes ");
    BOOST_TEST(failed_by(acme(), "Password2024") == "verdict ");
    BOOST_TEST(failed_by(acme(), "vT7kq2Lz9xW4m", 1) == "breached verdict ");
    for (const std::string word : {"acme", "ACME", "@cm3", "emca", "a.c.m.e", "zurich", "ZÜRICH"}) {
        BOOST_TEST(failed_by(acme(), "vT7kq2" + word + "Lz9xW4m") == "banned ", word);
    }
}

/// The rules are tight enough that many a first draw breaks one.
BOOST_AUTO_TEST_CASE(what_is_generated_meets_all_three) {
    const NamedPolicy tight{
        "", "allowed: ascii-printable", "", {4, {"ab", "ing"}, PasswordVerdict::fair}};
    FairRandom random(seeded_random(2));
    for (const GeneratorOptions& options : {GeneratorOptions{.length = 8}, {.words = 4}}) {
        const auto generator = make_generator(tight.to_policy(), options);
        BOOST_TEST(!generator->entropy().exact);
        for (int draw = 0; draw < 100; ++draw) {
            const std::string password = generator->generate(random);
            BOOST_TEST_REQUIRE(failed_by(tight, password) == "", password);
        }
    }
}

BOOST_AUTO_TEST_CASE(rules_that_cannot_be_met_are_refused_with_the_reason) {
    const auto refusal = [](const char* rules, const CompanyRules& more,
                            const GeneratorOptions& options = {}) {
        return refusal_of([&] {
            return make_generator(NamedPolicy{"", rules, "", more}.to_policy(), options);
        });
    };
    BOOST_TEST(mentions(refusal("allowed: lower, digit", {3}),
                        "3 classes of character, and has room for 2"));
    BOOST_TEST(mentions(refusal("maxlength: 6", {0, {}, PasswordVerdict::strong}),
                        "too few to be strong"));
    BOOST_TEST(mentions(refusal("minlength: 1", {0, {}, PasswordVerdict::strong}, {.words = 3}),
                        "too short to be strong"));
    BOOST_TEST(mentions(refusal("allowed: [xy]", {0, {"xy", "xx", "yy"}}), "hold a banned word"));
    BOOST_TEST(mentions(refusal("minlength: 1", {5}), "0 to 4 classes"));
    BOOST_TEST(mentions(refusal("minlength: 1", {0, std::vector<std::string>(1001, "acme")}),
                        "1,000 words"));
    BOOST_TEST(mentions(refusal("minlength: 1", {0, {std::string(65, 'a')}}), "64 characters"));
}

/// They have keys of their own, so that release 1.0 can still read the rules.
BOOST_AUTO_TEST_CASE(the_rules_are_saved_and_can_be_taken_away) {
    MemoryStore store;
    PasswordSettings settings(store);
    NamedPolicy policy = acme();
    settings.save_policy(policy);
    BOOST_CHECK(settings.policies().at(0) == policy);
    BOOST_CHECK(store.read().text("password/policies/1/rules") == policy.rules);
    policy.company = {};
    settings.save_policy(policy);
    BOOST_CHECK(settings.policies().at(0) == policy);
}

BOOST_AUTO_TEST_CASE(a_file_holds_all_of_a_policy) {
    BOOST_CHECK(read_policy_file(write_policy_file(acme()), "f") == acme());
    BOOST_CHECK((read_policy_file(R"({"rules": "minlength: 8", "banned": ["a b,c"]})", "f") ==
                 NamedPolicy{"", "minlength: 8", "", {0, {"a", "b", "c"}}}));
}

BOOST_AUTO_TEST_CASE(no_rule_of_a_file_is_passed_over) {
    for (const auto& entry : std::map<std::string, std::string>{
             {R"("baned": [])", R"(no field "baned")"},
             {R"("banned": "acme")", "a list such as"},
             {R"("banned": {})", "a list such as"},
             {R"("banned": [1])", "a list such as"},
             {R"("banned": [")" + std::string(65, 'a') + R"("])",
              ": a banned word can have up to 64"},
             {R"("classes": 4294967299)", "0 to 4"},
             {R"("classes": "3")", "0 to 4"},
             {R"("verdict": "good")", "change, weak, fair or strong"},
             {R"("format": 2)", "newer Parlor"},
             {R"("rules": "minlength: 9")", R"("rules" twice)"},
             {"", "not valid JSON at line 1"}}) {
        BOOST_TEST(mentions(refusal_of([&] {
                                return read_policy_file(
                                    R"({"rules": "minlength: 8", )" + entry.first + "}", "f");
                            }),
                            entry.second));
    }
    BOOST_TEST(mentions(refusal_of([] { return read_policy_file("[]", "f"); }), R"(no "rules")"));
    BOOST_TEST(
        mentions(refusal_of([] { return read_policy_file(R"({"rules": "min"})", "f"); }),
                 R"(Cannot read a policy from "f": the rules have a mistake at position 1: )"));
}

BOOST_AUTO_TEST_CASE(what_looks_like_a_range_is_noticed) {
    BOOST_CHECK(find_seeming_range("required: [-!]; allowed: [_a-z0-9]") == U"a-z");
    BOOST_CHECK(find_seeming_range("allowed: [-0-9]") == U"0-9");
    BOOST_CHECK(!find_seeming_range("allowed: [-az], [!-], []; max-repeating: 2"));
    BOOST_CHECK(read_rules("allowed: [a-z]").allowed == CharacterSet("az"));
}

BOOST_AUTO_TEST_CASE(a_site_is_found_by_its_name) {
    std::string json;
    for (const char* domain :
         {"bankofamerica.com", "wellsfargo.com", "att.com", "matt.com", "credit-agricole.fr",
          "homedepot.com", "shop.de", "login.shop.co.uk", "shop.other.com"}) {
        json.append(json.empty() ? "{\"" : ",\"")
            .append(domain)
            .append(R"(": {"password-rules": "minlength: 8"})");
    }
    const SiteRules sites(json + "}", "f");
    for (const auto& entry :
         std::map<std::string, std::string>{{"Bank of America", "bankofamerica.com"},
                                            {" wells fargo ", "wellsfargo.com"},
                                            {"AT&T", "att.com"},
                                            {"Crédit Agricole", "credit-agricole.fr"},
                                            {"The Home Depot", "homedepot.com"}}) {
        BOOST_TEST_REQUIRE(sites.meant_by(entry.first).size() == 1U, entry.first);
        BOOST_TEST(sites.meant_by(entry.first)[0]->domain == entry.second);
        BOOST_TEST(sites.search(entry.first).at(0)->domain == entry.second);
    }
    BOOST_TEST(sites.meant_by("shop").size() == 2U);
    BOOST_TEST(sites.meant_by("wells.fargo").empty());
    BOOST_TEST(sites.meant_by("bank of").empty());
    BOOST_TEST(sites.search("bank of").size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
