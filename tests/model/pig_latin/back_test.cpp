#include "tests/model/pig_latin/translating.h"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <random>

BOOST_AUTO_TEST_SUITE(back_to_english)

using namespace parlor::pig_latin;
using namespace parlor::test;

/// Case, punctuation and what was left alone all return.
BOOST_AUTO_TEST_CASE(a_text_comes_back_in_every_dialect) {
    const std::string text =
        "“The Queen's well-known SQUARE garden,” said Mr. McDonald—hmm—“can’t grow\r\n"
        "yellow apples for NASA's CPUs.” I sent R2D2 (bill@example.com) my café rhythm!";
    for (const Dialect& dialect : every_dialect()) {
        BOOST_TEST(to_english(to_pig_latin(text, dialect), dialect) == text);
    }
}

/// As and was, how and who, ill and will share their Pig Latin.
BOOST_AUTO_TEST_CASE(the_word_before_settles_common_pairs) {
    for (const std::string text :
         {"It was as big as a house, as you know.", "I know how the man who came did it.",
          "She will be very ill.", "The door was open."}) {
        BOOST_TEST(to_english(to_pig_latin(text)) == text);
    }
}

/// No list has these, but no English word begins with "tbl" or "mp".
BOOST_AUTO_TEST_CASE(an_unlisted_word_gets_a_likely_beginning) {
    BOOST_TEST(to_english("orfitblay Ungleforthtray") == "blorfit Trungleforth");
}

/// Even English words that end in "ay" stay, where their neighbours are English.
BOOST_AUTO_TEST_CASE(what_is_not_pig_latin_passes_through) {
    for (const std::string text :
         {"Hello, world 42 привет", "today ay Sunday", "Say we play all day and go away"}) {
        BOOST_TEST(to_english(text) == text);
    }
    BOOST_TEST(to_english("hello igpay") == "hello pig");
    BOOST_TEST(to_english("away anplay Bay") == "a plan B");
}

/// Translating back never guesses another dialect.
BOOST_AUTO_TEST_CASE(only_the_chosen_dialect_is_read) {
    BOOST_TEST(to_english("igpay ig-pay", {.hyphenated = true}) == "igpay pig");
    BOOST_TEST(to_english("eenquay") == "eenquay");
    BOOST_TEST(to_english("eenquay", {.qu_as_one = true}) == "queen");
}

/// A kept word was never translated, so it is not translated back.
BOOST_AUTO_TEST_CASE(kept_words_stay_on_the_way_back) {
    BOOST_TEST(to_english("ethay essay", keeping("essay")) == "the essay");
    BOOST_TEST(to_english("itway asway", keeping("was")) == "it as");
    BOOST_TEST(to_english("ill ill-way-ig-pay", keeping("ill", {.hyphenated = true})) ==
               "ill will-pig");
}

/// Picking a reading changes that word alone, and later words are still found.
BOOST_AUTO_TEST_CASE(a_doubtful_word_offers_its_other_readings) {
    Translation translation("Itway asway igpay", Direction::to_english, {});
    BOOST_TEST(translation.passages()[1].doubtful);
    BOOST_TEST(!translation.passages()[2].doubtful);
    BOOST_TEST(translation.facts(1).after + "/" + translation.facts(1).other_reading == "was/as");
    translation.pick(1, 1);
    BOOST_TEST(translation.result() == "It as pig");
    BOOST_TEST(translation.facts(1).after + "/" + translation.facts(1).other_reading == "as/was");
    BOOST_TEST(translation.passages()[2].result.of(translation.result()) == "pig");
}

/// A mark on every "I" and "By" would hide the words that need a look.
BOOST_AUTO_TEST_CASE(a_far_fetched_reading_is_offered_but_not_marked) {
    const Translation translation("Ybay Iway", Direction::to_english, {});
    BOOST_TEST(translation.doubtful_words().empty());
    BOOST_TEST(translation.passages()[0].readings.at(1) == "Yb");
}

/// The readings are exactly the words that translate to the given one.
BOOST_AUTO_TEST_CASE(a_random_word_is_among_the_readings_of_its_translation) {
    const std::vector<std::string> letters{"a", "e", "u", "y", "w", "q", "s", "t", "é", "ñ", "n'a"};
    const std::vector<Dialect> dialects = every_dialect();
    std::mt19937 random(7);
    for (int round = 0; round < 5'000; ++round) {
        std::string word = round % 3 == 0 ? "T" : "";
        for (auto count = 1 + random() % 6; count > 0; --count) {
            word += letters[random() % letters.size()];
        }
        const Dialect& dialect = dialects[random() % dialects.size()];
        const std::string pig_latin = to_pig_latin(word, dialect);
        const Translation back(pig_latin, Direction::to_english, dialect);
        BOOST_TEST_CONTEXT(word) {
            BOOST_REQUIRE_EQUAL(back.passages().size(), 1U);
            const std::vector<std::string>& readings = back.passages()[0].readings;
            BOOST_REQUIRE_EQUAL(std::ranges::count(readings, word), 1);
            for (const std::string& reading : readings) {
                BOOST_REQUIRE(reading == pig_latin || to_pig_latin(reading, dialect) == pig_latin);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
