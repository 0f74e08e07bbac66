#include "controller/password/verdict_words.h"

#include <boost/test/unit_test.hpp>

#include <limits>

using namespace parlor;
using namespace parlor::password;

BOOST_AUTO_TEST_SUITE(verdict_words)

BOOST_AUTO_TEST_CASE(the_time_to_guess_is_in_plain_words) {
    BOOST_TEST(describe_time_to_guess(0.9) == "guessed at once");
    BOOST_TEST(describe_time_to_guess(1) == "guessed in a second");
    BOOST_TEST(describe_time_to_guess(59.9) == "guessed in 59 seconds");
    BOOST_TEST(describe_time_to_guess(3600) == "guessed in an hour");
    BOOST_TEST(describe_time_to_guess(1e7) == "guessed in 3 months");
    BOOST_TEST(describe_time_to_guess(1e9) == "guessed in 31 years");
    BOOST_TEST(describe_time_to_guess(std::numeric_limits<double>::infinity()) ==
               "takes centuries to guess");
}

BOOST_AUTO_TEST_CASE(pieces_are_described_without_their_text) {
    const auto described = [](std::u32string_view password) {
        return describe_pieces(rate_strength(password).pieces);
    };
    BOOST_TEST(described(U"Sonnenschein1!") == "a German word + a common ending");
    BOOST_TEST(described(U"p a s s w o r d") == "a common password spaced out");
    BOOST_TEST(describe_pieces(std::vector(9, Piece{PieceKind::name})) ==
               "a name + a name + a name + a name + a name + 4 more pieces");
}

BOOST_AUTO_TEST_SUITE_END()
