#include "controller/shell/language/text.h"
#include "model/game/guesses/guess.h"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(reading_a_guess)

BOOST_AUTO_TEST_CASE(a_whole_number_reads_as_a_person_means_it) {
    const std::vector<std::pair<std::string, int>> cases = {
        {"0", 0},   {" 42\t", 42},   {"\u00A042", 42},   {"+42", 42},
        {"007", 7}, {"1,000", 1000}, {"1 000", 1000},    {"999,999", 999999},
        {"-5", -5}, {"−5", -5},      {"-0", 0},          {"7.0", 7},
        {"7.", 7},  {"５００", 500}, {"1,000.00", 1000}, {std::string(40, '0') + "9", 9}};
    for (const auto& [text, number] : cases) {
        BOOST_CHECK_MESSAGE(read_guess(text) == Guess::of(number), text);
    }
    for (const char* text : {"1'000", "1’000", "1\u00A0000", "1\u202F000"}) {
        BOOST_CHECK_MESSAGE(read_guess(text) == Guess::of(1000), text);
    }
}

BOOST_AUTO_TEST_CASE(a_thirty_digit_number_is_huge_and_never_wraps) {
    BOOST_CHECK(read_guess(std::string(30, '9')) == Guess::of(Guess::huge));
    BOOST_CHECK(read_guess("4294967733") == Guess::of(Guess::huge));
    BOOST_CHECK(read_guess("-" + std::string(30, '1')) == Guess::of(-Guess::huge));
}

BOOST_AUTO_TEST_CASE(points_group_thousands_where_that_is_in_range) {
    constexpr Range expert{0, 999'999};
    for (const auto& [text, number] : {std::pair{"500.000", 500'000},
                                       {" 1.500", 1'500},
                                       {"５００．０００", 500'000},
                                       {"1.000.000", 1'000'000},
                                       {"500.00", 500},
                                       {"1,000.000", 1'000},
                                       {"0.000", 0}}) {
        BOOST_CHECK_MESSAGE(read_guess_within(text, expert) == Guess::of(number), text);
    }
    BOOST_CHECK(read_guess_within("0.500", expert).kind == Guess::Kind::fraction);
    BOOST_CHECK(read_guess_within("500.000", {0, 999}) == Guess::of(500));
    BOOST_CHECK(read_guess_within("1.500", {0, 999}).kind == Guess::Kind::fraction);
}

BOOST_AUTO_TEST_CASE(a_fraction_is_a_fraction_however_it_is_written) {
    for (const char* text :
         {"2.5", ".5", "-0.25", "2,5", "0,500", "1000,500", "1/2", "3 1/2", "½", "3½", "1,000.5"}) {
        BOOST_CHECK_MESSAGE(read_guess(text).kind == Guess::Kind::fraction, text);
    }
}

BOOST_AUTO_TEST_CASE(anything_else_is_no_number) {
    for (const char* text : {"abc", "12a", "-", "+", ".", ",", "--5", "1e3", "0x10", "nan", "1 2",
                             "1,00", "1,,000", "1.2.3", "1/", "/2", "5²", "\xFF"}) {
        BOOST_CHECK_MESSAGE(read_guess(text).kind == Guess::Kind::not_a_number, text);
    }
    BOOST_CHECK(read_guess("").kind == Guess::Kind::empty);
    BOOST_CHECK(read_guess(" \t ").kind == Guess::Kind::empty);
}

/// Seeded: any number survives any dressing, and no number survives a stray letter.
BOOST_AUTO_TEST_CASE(dressing_a_number_up_never_changes_it) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 5000; ++trial) {
        const int number = static_cast<int>(random() % 100'000'000 >> (random() % 24));
        const std::string digits = random() % 2 == 0
                                       ? grouped(number)
                                       : std::string(random() % 4, '0') + std::to_string(number);
        const std::string sign = std::array{"", "+", "-"}.at(random() % 3);
        std::string text(random() % 3, ' ');
        text += sign + digits;
        BOOST_REQUIRE_MESSAGE(read_guess(text + " ") == Guess::of(sign == "-" ? -number : number),
                              text);
        BOOST_REQUIRE(read_guess(text + ".25").kind == Guess::Kind::fraction);
        text.insert(random() % (text.size() + 1), "x");
        BOOST_REQUIRE_MESSAGE(read_guess(text).kind == Guess::Kind::not_a_number, text);
    }
}

BOOST_AUTO_TEST_SUITE_END()
