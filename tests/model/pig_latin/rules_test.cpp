#include "tests/model/pig_latin/translating.h"

#include <boost/test/unit_test.hpp>

#include <sstream>

namespace parlor::embedded {
std::string_view pig_latin_cases();
} // namespace parlor::embedded

BOOST_AUTO_TEST_SUITE(rules)

using namespace parlor::pig_latin;
using namespace parlor::test;

/// cases.tsv has an example of each rule.
BOOST_AUTO_TEST_CASE(every_listed_case_translates_as_listed) {
    std::istringstream cases{std::string(parlor::embedded::pig_latin_cases())};
    std::string english;
    std::string expected;
    std::getline(cases, english); // the heading
    int count = 0;
    while (std::getline(cases, english, '\t') && std::getline(cases, expected)) {
        BOOST_TEST(to_pig_latin(english) == expected);
        ++count;
    }
    BOOST_TEST(count == 73);
}

/// Other translators lose the capitals or the dot here.
BOOST_AUTO_TEST_CASE(a_word_with_no_vowel_moves_nothing) {
    BOOST_TEST(to_pig_latin("Mr. Smith has a TV set") == "Mray. Ithsmay ashay away TVAY etsay");
}

/// Every kind of white space separates words and comes out as it went in.
BOOST_AUTO_TEST_CASE(white_space_is_kept_exactly) {
    BOOST_TEST(to_pig_latin(" a\tb\r\n\rpig\u00A0pen\u2003\u2028no\f") ==
               " away\tbay\r\n\rigpay\u00A0enpay\u2003\u2028onay\f");
}

/// An accent never changes what a letter is, whether joined to it or typed apart.
BOOST_AUTO_TEST_CASE(accents_stay_with_their_letters) {
    BOOST_TEST(to_pig_latin("Ça Æon bœuf Søren Ñu") == "Açay Æonway œufbay Ørensay Uñay");
    BOOST_TEST(to_pig_latin("C\u0327a the\u0301 E\u0301") == "Ac\u0327ay e\u0301thay E\u0301way");
    BOOST_TEST(to_pig_latin("ýta sýn ÉTÉ Việt") == "aýtay ýnsay ÉTÉWAY Iệtvay");
    BOOST_TEST(to_pig_latin("\u0301pig") == "\u0301pig");
}

/// As a PDF or a word processor gives it.
BOOST_AUTO_TEST_CASE(pasted_oddities_are_part_of_their_words) {
    BOOST_TEST(to_pig_latin("ﬂoor Sﬁx ĳs don‘t ‘pig’ pig\u00AD gar\u2060den") ==
               "oorﬂay Ixsfay ĳsway on‘tday ‘igpay’ igpay\u00AD ar\u2060dengay");
    BOOST_TEST(to_english("ar\u00ADdengay oﬃceway anʼtcay") == "gar\u00ADden oﬃce canʼt");
}

/// Some emoji are several code points, one of which Unicode calls a mark.
BOOST_AUTO_TEST_CASE(a_whole_emoji_is_punctuation) {
    BOOST_TEST(to_pig_latin("love❤\uFE0F 👩\u200D🚀go👍🏽") ==
               "ovelay❤\uFE0F 👩\u200D🚀ogay👍🏽");
}

/// One bad part spoils its piece, and an address its whole run, but no more.
BOOST_AUTO_TEST_CASE(an_obstacle_reaches_only_so_far) {
    BOOST_TEST(to_pig_latin("pig,4;pen–pig…x²―go") == "pig,4;pen–igpay…x²―ogay");
    BOOST_TEST(to_pig_latin("see—me@home now") == "see—me@home ownay");
    BOOST_TEST(to_pig_latin("a---b....c-'d'") == "away---bay....cay-'day'");
    BOOST_TEST(to_pig_latin("pig\u2011pen") == "igpay\u2011enpay");
}

/// The limit counts bytes, and is exact.
BOOST_AUTO_TEST_CASE(a_run_of_more_than_64_kb_stays_as_it_is) {
    const std::string longest(64 * 1024, 'a');
    BOOST_TEST((to_pig_latin(longest) == longest + "way"));
    BOOST_TEST((to_pig_latin(longest + "a pig") == longest + "a igpay"));
}

/// The suffix option touches only words that start with a vowel.
BOOST_AUTO_TEST_CASE(the_vowel_suffix_can_be_chosen) {
    BOOST_TEST(to_pig_latin("apple pig hmm OX", {Suffix::yay}) == "appleyay igpay hmmay OXYAY");
    BOOST_TEST(to_pig_latin("apple pig hmm OX", {Suffix::ay}) == "appleay igpay hmmay OXAY");
}

/// Only a qu that ends the opening consonants moves.
BOOST_AUTO_TEST_CASE(qu_can_move_as_one) {
    BOOST_TEST(to_pig_latin("queen square Quit QUIZ banquet qat qu Qu'il", {.qu_as_one = true}) ==
               "eenquay aresquay Itquay IZQUAY anquetbay atqay quay Ilqu'ay");
}

/// The hyphen stands before all that is added to the end.
BOOST_AUTO_TEST_CASE(words_can_be_hyphenated) {
    BOOST_TEST(to_pig_latin("pig apple hmm TEST Test well-known", {.hyphenated = true}) ==
               "ig-pay apple-way hmm-ay EST-TAY Est-tay ell-way-own-knay");
}

/// Case, the kind of apostrophe and the way an accent is typed make no difference.
BOOST_AUTO_TEST_CASE(a_kept_word_matches_a_whole_word) {
    const Dialect dialect = keeping("pig, Zoë;can't\nMr. Jean-Luc PIG");
    BOOST_TEST(dialect.kept.words().size() == 5U);
    BOOST_TEST(to_pig_latin("(PIG) pigs pig-pen ZOE\u0308 can’t Mr Jean-Luc Jean", dialect) ==
               "(PIG) igspay pig-enpay ZOE\u0308 can’t Mr Jean-Luc Eanjay");
}

BOOST_AUTO_TEST_SUITE_END()
