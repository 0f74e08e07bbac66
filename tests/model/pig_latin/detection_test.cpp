#include "tests/model/pig_latin/translating.h"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(detection)

using namespace parlor::pig_latin;
using namespace parlor::test;

namespace {

const Task untold{.direction = Direction::to_english, .detect = Unknowns{}};

std::string read_untold(const std::string& text) {
    return Translation(text, untold).result();
}

} // namespace

BOOST_AUTO_TEST_CASE(six_words_tell_every_dialect) {
    for (const Dialect& dialect : every_dialect()) {
        for (const std::string text :
             {"I am at the old oak", "Meet me at the school", "Each queen is in a square"}) {
            BOOST_TEST(read_untold(to_pig_latin(text, dialect)) == text);
        }
        BOOST_TEST(has_same_rules(
            detect_dialect(to_pig_latin("The queen is in a square", dialect), {}), dialect));
    }
}

BOOST_AUTO_TEST_CASE(without_a_sign_the_usual_dialect_is_kept) {
    const Dialect usual{Suffix::yay, false, true};
    BOOST_TEST(has_same_rules(detect_dialect("igpay enpay", usual), usual));
    BOOST_TEST(has_same_rules(detect_dialect("plain words", usual), usual));
    BOOST_TEST((detect_dialect("amway atway", usual, {.suffix = false}).suffix == Suffix::yay));
}

/// The first is what bsdgames' pig writes.
BOOST_AUTO_TEST_CASE(other_habits_are_understood) {
    BOOST_TEST(read_untold("IWAY inkthay Youay ancay'tay, andway IWAY'may AWAY eenquay") ==
               "I think You can't, and I'm A queen");
    BOOST_TEST(read_untold("elloHay, isway itway anyay appleway") == "Hello, is it an apple");
}

/// The Pig Latin may begin long after the text does.
BOOST_AUTO_TEST_CASE(a_stream_is_watched_until_it_shows_its_dialect) {
    std::string preface;
    std::string english;
    for (int line = 0; line < 10'000; ++line) {
        preface += "They say that it is a fine day.\n";
        english += "I am at the old oak.\n";
    }
    preface.resize(4 * 64 * 1024, ' ');
    const Dialect written{Suffix::yay, true};
    std::string result;
    const Dialect found =
        translate_text(untold, preface + to_pig_latin(english, written),
                       {[&](std::string_view part) { result += part; }, [](auto...) {}});
    BOOST_TEST(has_same_rules(found, written));
    BOOST_TEST((result == preface + english));
}

BOOST_AUTO_TEST_SUITE_END()
