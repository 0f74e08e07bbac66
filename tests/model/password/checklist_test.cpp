#include "controller/password/character_words.h"
#include "controller/password/checklist_words.h"
#include "model/password/checklist.h"
#include "model/password/policy/minimum_length.h"
#include "model/password/policy/rules_language.h"
#include "model/password/strength/folding.h"
#include "model/text/unicode.h"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(checking)

std::string failed(const Policy& policy, const std::string& password,
                   std::optional<std::uint64_t> times_breached = std::nullopt) {
    const Checklist checklist(policy);
    std::vector<std::string_view> names;
    for (const auto rule :
         checklist.failures(checklist.check(to_code_points(password), times_breached))) {
        names.push_back(rule_name(rule));
    }
    return fmt::to_string(fmt::join(names, " "));
}

std::string listed(const Policy& policy) {
    const Checklist checklist(policy);
    std::string labels;
    for (const Criterion& criterion : checklist.criteria()) {
        labels +=
            criterion.listed ? parlor::password::describe_criterion(criterion, policy) + "|" : "";
    }
    return labels;
}

/// Every failure is found at once. Letters beyond ASCII are allowed, and meet no class.
BOOST_AUTO_TEST_CASE(standard_has_five_criteria) {
    const Policy policy = standard_policy(8);
    BOOST_TEST(listed(policy) ==
               "Minimum length|Capital letter|Lowercase letter|Number|Special character|");
    BOOST_TEST(failed(policy, "Passwd1!") == "");
    BOOST_TEST(failed(policy, "Passw1!") == "min-length");
    BOOST_TEST(failed(policy, "") == "min-length upper lower digit special");
    BOOST_TEST(failed(policy, "Éé٣§Éé٣😀") == "upper lower digit special");
    BOOST_TEST(failed(policy, "Aa1!😀😀😀") == "min-length");
    BOOST_TEST(failed(policy, "Aa1!" + std::string(1020, 'x')) == "");
    BOOST_TEST(failed(policy, "Aa1!" + std::string(1021, 'x')) == "max-length");
}

/// And a space is not a special character.
BOOST_AUTO_TEST_CASE(standard_takes_no_white_space) {
    for (const std::string space : {" ", "\t", "\n", "\u00A0", "\u3000"}) {
        BOOST_TEST(failed(standard_policy(4), "Aa1" + space) == "special space");
    }
}

/// Fifteen code points after NFC, of any kind.
BOOST_AUTO_TEST_CASE(nist_asks_only_for_length_and_originality) {
    BOOST_TEST(failed(nist_policy(), "my cat eats figs") == "");
    BOOST_TEST(failed(nist_policy(), "моя кошка ест инжир") == "");
    BOOST_TEST(failed(nist_policy(), "cafe\u0301 by the pit") == "");
    BOOST_TEST(failed(nist_policy(), "cafe\u0301 by the pi") == "min-length");
    BOOST_TEST(failed(nist_policy(), "password") == "min-length common");
}

/// The whole must be the pattern: holding one is not enough.
BOOST_AUTO_TEST_CASE(nist_refuses_a_single_word_repeat_or_sequence) {
    for (const std::string password :
         {"aaaaaaaaaaaaaaaa", "passwordpassword", "abcabcabcabcabcab", "abcdefghijklmnop",
          "123456789012345", "zyxwvutsrqponmlk", "Internationalization", "responsibilities",
          "antidisestablishmentarianism", "correct horse battery staple", "1qaz2wsx3edc4rfv",
          "qwertyuiopasdfghjkl", "абвгдежзийклмноп", "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀",
          "ｒｅｓｐｏｎｓｉｂｉｌｉｔｉｅｓ"}) {
        BOOST_TEST(failed(nist_policy(), password) == "common", password);
    }
    for (const std::string password :
         {"purple horse battery ladder", "aaaaaaaaaaaaaaaa7", "responsibilities galore"}) {
        BOOST_TEST(failed(nist_policy(), password) == "", password);
    }
}

/// Without a breach file it is neither met nor failed. With one, any policy fails a breached one.
BOOST_AUTO_TEST_CASE(breaches_count_only_when_searched) {
    const Checklist nist(nist_policy());
    BOOST_CHECK(nist.check(U"my cat eats figs", std::nullopt).marks.back() == Mark::not_checked);
    BOOST_CHECK(nist.check(U"my cat eats figs", 0).marks.back() == Mark::met);
    BOOST_TEST(failed(standard_policy(4), "Password1!", 3) == "breached");
}

/// A site's checklist is its own rules.
BOOST_AUTO_TEST_CASE(site_rules_give_their_own_criteria) {
    const Policy policy =
        read_rules("minlength: 4; maxlength: 8; required: digit; required: digit; "
                   "required: [&<%]; allowed: lower; max-consecutive: 2");
    BOOST_TEST(listed(policy) ==
               "At least 4 characters|At most 8 characters|2 numbers|One of: % & <|"
               "No spaces|Only: a–z 0–9 % & <|"
               "Runs of at most 2 alike, 2 in sequence|");
    BOOST_TEST(failed(policy, "a12&") == "");
    BOOST_TEST(failed(policy, "a1 2&") == "space");
    BOOST_TEST(failed(policy, "aaa1 é xyz") == "max-length digit required space not-allowed run");
}

/// Rather than the eighty that are in.
BOOST_AUTO_TEST_CASE(a_few_missing_characters_are_named) {
    Policy policy = read_rules("minlength: 1");
    policy.forbidden = U"<&";
    BOOST_TEST(listed(policy) == "At least 1 character|Only ASCII, and none of: & <|");
}

/// It is then a special character too.
BOOST_AUTO_TEST_CASE(a_space_is_accepted_where_the_rules_allow_it) {
    BOOST_TEST(failed(read_rules("required: special; allowed: lower"), "a b") == "");
    BOOST_TEST(failed(read_rules("minlength: 1"), "a\tb") == "not-allowed");
}

/// But the same set twice takes two.
BOOST_AUTO_TEST_CASE(one_character_may_meet_several_requirements) {
    BOOST_TEST(failed(read_rules("required: digit; required: [1a]"), "1") == "");
    BOOST_TEST(failed(read_rules("required: [1a]; required: [a1]"), "1") == "required");
}

/// A sequence keeps one direction, within a–z, A–Z or 0–9.
BOOST_AUTO_TEST_CASE(runs_are_repeats_and_sequences) {
    const Policy policy = read_rules("allowed: unicode; max-consecutive: 2");
    for (const std::string password : {"aaa", "xabc", "321x", "XYZ", "aabc", "ééé"}) {
        BOOST_TEST(failed(policy, password) == "run", password);
    }
    for (const std::string password : {"aabb", "abab", "aBc", "89:", "yz{", "#$%", "901", "ace"}) {
        BOOST_TEST(failed(policy, password) == "", password);
    }
}

/// In any script.
BOOST_AUTO_TEST_CASE(forbidden_characters_override_allowed_ones) {
    Policy policy = read_rules("allowed: unicode");
    policy.forbidden = U"&é";
    BOOST_TEST(failed(policy, "a&") == "not-allowed");
    BOOST_TEST(failed(policy, "aé") == "not-allowed");
    BOOST_TEST(failed(policy, "aè") == "");
}

/// Code points are counted from 0, and what can't be seen is named.
BOOST_AUTO_TEST_CASE(each_character_gets_a_line) {
    const std::vector<std::string> expected{
        "Position 0 is P with ASCII Value 80",
        "Position 1 is SPACE with ASCII Value 32",
        "Position 2 is 😀 with Unicode Value U+1F600",
        "Position 3 is é with Unicode Value U+00E9",
        "Position 4 is TAB with ASCII Value 9",
        "Position 5 is NO-BREAK SPACE with Unicode Value U+00A0",
        "Position 6 is ZERO WIDTH SPACE with Unicode Value U+200B",
        "Position 7 is VARIATION SELECTOR-16 with Unicode Value U+FE0F",
        "Position 8 is ◌\u0301 with Unicode Value U+0301"};
    BOOST_TEST(parlor::password::list_characters(U"P 😀é\t\u00A0\u200B\uFE0F\u0301") == expected,
               boost::test_tools::per_element());
}

/// As a person means them. A huge one stays huge.
BOOST_AUTO_TEST_CASE(typed_counts_are_whole_numbers) {
    BOOST_CHECK(read_typed_count(" +012 ") == 12);
    BOOST_CHECK(read_typed_count("1,024") == 1024);
    BOOST_CHECK(read_typed_count(std::string(30, '9')) == 999'999'999);
    for (const char* text :
         {"", "+", "-5", "4.5", "12a", "1 2", "1,2", ",123", "1234,567", "0x10"}) {
        BOOST_TEST(!read_typed_count(text), text);
    }
}

/// Accents of different classes may be typed in any order, and those of one class may not.
BOOST_AUTO_TEST_CASE(composing_puts_any_number_of_accents_in_order) {
    BOOST_CHECK(composed(U"e\u0302\u0323 \u1112\u1161\u11AB\u212B") == U"\u1EC7 \uD55C\u00C5");
    BOOST_CHECK(composed(U"\u0301\u0323x\u0301\u0300") == U"\u0323\u0301x\u0301\u0300");
    const std::u32string above(50'000, U'\u0301');
    const std::u32string below(50'000, U'\u0316');
    BOOST_CHECK(composed(U"x" + above + below) == U"x" + below + above);
}

BOOST_AUTO_TEST_SUITE_END()
