#include "model/pig_latin/back/readings/word_list.h"

#include <boost/test/unit_test.hpp>

#include <string>

BOOST_AUTO_TEST_SUITE(word_list)

using namespace parlor::pig_latin;

BOOST_AUTO_TEST_CASE(the_index_finds_words_and_nothing_else) {
    for (const char* word : {"a", "apple", "don't", "zebra", "cafe\u0301"}) {
        BOOST_TEST(look_up(word).as_word > 0, word);
    }
    BOOST_TEST(look_up("london").as_name > 0);
    for (const char* other : {"", "appl", "applez", "apple 10", "zzzzzz"}) {
        BOOST_TEST(look_up(other).as_word + look_up(other).as_name == 0, other);
    }
}

/// Short beginnings are counted beforehand, and long ones are searched for.
BOOST_AUTO_TEST_CASE(a_beginning_is_as_common_as_all_its_continuations) {
    BOOST_TEST(share_beginning_with("") == 1);
    BOOST_TEST(share_beginning_with("rngst") == 0);
    for (const std::string beginning : {"stre", "stren"}) { // Neither is a word.
        double sum = 0;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            sum += share_beginning_with(beginning + letter);
        }
        BOOST_TEST(sum > 0);
        BOOST_TEST(sum == share_beginning_with(beginning), boost::test_tools::tolerance(1e-9));
    }
}

BOOST_AUTO_TEST_SUITE_END()
