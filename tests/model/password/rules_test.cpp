#include "model/password/generation/random.h"
#include "model/password/policy/rules_language.h"
#include "model/password/policy/site_rules.h"
#include "tests/model/password/helpers.h"
#include "tests/support/scratch_folder.h"

#include <fmt/format.h>

using namespace parlor;
using namespace parlor::test;

BOOST_AUTO_TEST_SUITE(rules_language)

std::string allowed_by(const std::string& rules) {
    return read_rules(rules).allowed.characters();
}

/// Every kind of rule, in any case and spacing, and the last without its semicolon.
BOOST_AUTO_TEST_CASE(rules_become_a_policy) {
    const Policy expected{.min_length = 8,
                          .max_length = 20,
                          .required = {{CharacterSet::upper()}, {CharacterSet("0123456789!#$")}},
                          .allowed = CharacterSet::upper() | CharacterSet::lower() |
                                     CharacterSet("0123456789!#$"),
                          .runs = {2, 2}};
    BOOST_CHECK(read_rules("minlength: 8; maxlength: 20; required: upper; required: digit, [!#$]; "
                           "allowed: lower; max-consecutive: 2;") == expected);
    BOOST_CHECK(read_rules("\tMinLength :08;;MAXLENGTH:20\r\n;Required:UPPER;required:[!#$] ,Digit;"
                           "allowed:lower;max-repeating:2;max-sequential:2") == expected);
}

/// There are no ranges; - counts only first and ] only last; ; and , are ordinary.
BOOST_AUTO_TEST_CASE(brackets_hold_plain_characters) {
    BOOST_TEST(allowed_by("allowed: [a-z]") == "az");
    BOOST_TEST(allowed_by("allowed: [-_]]") == "-]_");
    BOOST_TEST(allowed_by("allowed: [;,[\\ ];") == " ,;[\\");
    BOOST_TEST(allowed_by("allowed: [äa§’\t]") == "a");
}

/// Special includes the space, and only unicode reaches past ASCII.
BOOST_AUTO_TEST_CASE(classes_have_their_members) {
    BOOST_TEST(allowed_by("required: special") == R"( !"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)");
    BOOST_TEST(allowed_by("minlength: 4").size() == 95U);
    BOOST_TEST(!read_rules("allowed: ascii-printable").allows(U'é'));
    BOOST_TEST(read_rules("allowed: unicode").allows(U'é'));
}

/// The same set, however it is written, adds up. Of limits, the strictest holds.
BOOST_AUTO_TEST_CASE(repeated_rules_combine) {
    const Policy policy = read_rules(
        "required: digit; required: [9876543210]; minlength: 9; minlength: 6; maxlength: 30; "
        "maxlength: 99999999999999999999; max-consecutive: 3; max-repeating: 2; max-sequential: 4");
    BOOST_CHECK(policy.required == (std::vector<Requirement>{{CharacterSet::digit(), 2}}));
    BOOST_TEST(policy.min_length == 9);
    BOOST_TEST(policy.max_length == 30);
    BOOST_CHECK(policy.runs == (RunLimits{2, 3}));
}

/// Positions count characters, from 1.
BOOST_AUTO_TEST_CASE(a_mistake_is_reported_with_its_position) {
    for (const auto& entry : std::map<std::string, std::string>{
             {"minlenght: 8", "position 1: expected minlength"},
             {"minlength 8", "position 11: expected \":\""},
             {"minlength: -8", "position 12: expected a whole number"},
             {"minlength: 8.5", "position 13: expected \";\""},
             {"required: upper lower", "position 17: expected \";\""},
             {"required: upper,;", "position 17: expected upper, lower"},
             {"allowed: [é]; required: digits", "position 25: expected upper"},
             {"required: [abc", "position 11: this \"[\" has no \"]\""},
             {" \n", "empty"}}) {
        BOOST_TEST(mentions(refusal_of([&] { return read_rules(entry.first); }), entry.second));
    }
}

/// Up to the limit is fine.
BOOST_AUTO_TEST_CASE(rules_have_limits_of_size) {
    std::string rules = "minlength: 8";
    rules.resize(longest_rules, ' ');
    BOOST_TEST(read_rules(rules).min_length == 8);
    BOOST_TEST(mentions(refusal_of([&] { return read_rules(rules + " "); }), "20,000 characters"));
    rules.clear();
    for (int set = 0; set <= 100; ++set) {
        rules += fmt::format("required: [{}{}];", set % 10, static_cast<char>('a' + set / 10));
    }
    BOOST_TEST(mentions(refusal_of([&] { return read_rules(rules); }), "100 different required"));
}

/// Whatever is thrown together from the language's pieces is refused with a position, or else
/// means the same after being written out.
BOOST_AUTO_TEST_CASE(any_rules_are_refused_or_survive_writing) {
    const std::vector<std::string> names{"required:[", "allowed:[", "required:special,["};
    const std::vector<std::string> pieces{"-", "[", ";",  ",", " ", "a",
                                          "Z", "é", "\\", "]", ":", "7"};
    const std::vector<std::string> ends{"];", "]];", "],upper;", "];max-repeating:3;",
                                        "],unicode;"};
    FairRandom random(seeded_random(1));
    int readable = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string rules;
        for (std::size_t left = 1 + random.below(3); left > 0; --left) {
            rules += names[random.below(names.size())];
            for (std::size_t inside = random.below(5); inside > 0; --inside) {
                rules += pieces[random.below(pieces.size())];
            }
            rules += ends[random.below(ends.size())];
        }
        if (const auto refusal = refusal_of([&] { return read_rules(rules); }); !refusal.empty()) {
            BOOST_TEST_REQUIRE(mentions(refusal, "at position"));
        } else {
            BOOST_TEST_REQUIRE((read_rules(write_rules(read_rules(rules))) == read_rules(rules)),
                               rules);
            ++readable;
        }
    }
    BOOST_TEST(readable > 1500);
}

const std::string some_sites = R"({
  "example.com": {"password-rules": "minlength: 8;"},
  "login.example.com": {"password-rules": "minlength: 9;", "exact-domain-match-only": true},
  "Bank.test": {"password-rules": "required: [{{{{{{{{{\"];", "exact-domain-match-only": false}})";

/// The nearest domain that covers an address gives the rules.
BOOST_AUTO_TEST_CASE(a_site_is_found_by_name_or_address) {
    const SiteRules sites(some_sites, "sites");
    for (const auto& [address, domain] : std::map<std::string, std::string>{
             {"example.com", "example.com"},
             {" HTTPS://me:x@WWW.Example.com.:8443/a?b=//c#d ", "example.com"},
             {"login.example.com/in", "login.example.com"},
             {"eu.login.example.com", "example.com"},
             {"www.bank.test", "bank.test"},
             {"notexample.com", ""},
             {"example.com.other.test", ""},
             {"other.test/?next=https://example.com", ""},
             {"", ""}}) {
        const Site* site = sites.covering(address);
        BOOST_TEST((site != nullptr ? site->domain : "") == domain, address);
    }
    BOOST_TEST(sites.search("").size() == 3U);
    BOOST_TEST(sites.search("EXAM").size() == 2U);
    BOOST_TEST(sites.search("https://a.bank.test/").at(0)->domain == "bank.test");
}

/// Each refusal names the cause.
BOOST_AUTO_TEST_CASE(a_file_that_is_not_site_rules_is_refused) {
    for (const auto& entry : std::map<std::string, std::string>{
             {"{\n  \"a\": x}", "not valid JSON at line 2, column 8"},
             {"", "not valid JSON"},
             {"[1]", "lists no sites"},
             {R"({"a": 1e999})", "too large"},
             {R"({"a": 1})", R"("a" has no "password-rules")"},
             {R"({"a": {"password-rules": "", "exact-domain-match-only": 1}})", "true or false"},
             {std::string(1'000'000, '['), "limit of 8 levels"}}) {
        BOOST_TEST(mentions(refusal_of([&] { return SiteRules(entry.first, "x"); }), entry.second));
    }
}

/// As Notepad or PowerShell would save it, and no larger than the limit.
BOOST_AUTO_TEST_CASE(a_site_file_is_read_as_text_of_limited_size) {
    const ScratchFolder folder;
    std::string utf16 = "\xFF\xFE";
    for (const char byte : some_sites) {
        utf16 += {byte, '\0'};
    }
    write_bytes(folder / "règles.json", utf16);
    BOOST_TEST(SiteRules::open(folder / "règles.json").search("").size() == 3U);
    write_bytes(folder / "big.json", some_sites + std::string(largest_site_rules_file, ' '));
    BOOST_TEST(mentions(refusal_of([&] { return SiteRules::open(folder / "big.json"); }), "4 MB"));
}

BOOST_AUTO_TEST_SUITE_END()
