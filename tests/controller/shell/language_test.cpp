#include "controller/shell/language/language.h"
#include "controller/shell/language/text.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;

namespace {

struct EnglishAfterwards {
    ~EnglishAfterwards() { use_language({}); }
};

constexpr auto attempts = NN_("{count} attempt", "{count} attempts");

} // namespace

BOOST_FIXTURE_TEST_SUITE(wording, EnglishAfterwards)

BOOST_AUTO_TEST_CASE(english_needs_no_catalog) {
    BOOST_TEST(attempts(1) == "1 attempt");
    BOOST_TEST(attempts(1'234'567) == "1,234,567 attempts");
    BOOST_TEST(grouped(-999) == "-999");
    BOOST_TEST(grouped(-1000) == "-1,000");
}

/// Russian has three forms, and takes the first for 21 too.
BOOST_AUTO_TEST_CASE(the_catalog_chooses_the_plural_and_the_locale_the_grouping) {
    use_language({[](const Message& message) {
                      const unsigned count = message.count.value();
                      return count % 10 == 1 && count % 100 != 11 ? "{count} попытка"
                                                                  : "{count} попыток";
                  },
                  "\u202F"});
    BOOST_TEST(attempts(21) == "21 попытка");
    BOOST_TEST(attempts(11) == "11 попыток");
    BOOST_TEST(attempts(5'000'000'001) == "5\u202F000\u202F000\u202F001 попытка");
}

BOOST_AUTO_TEST_CASE(a_translation_may_reorder_and_an_argument_stays_text) {
    use_language({[](const Message& message) {
        return message.context == std::string("pair") ? std::optional("{second}, {first}")
                                                      : std::nullopt;
    }});
    BOOST_TEST(NC_("pair", "{first} {second}")("first"_a = "{0}", "second"_a = 2) == "2, {0}");
    BOOST_TEST(tr("Not in the catalog") == "Not in the catalog");
}

BOOST_AUTO_TEST_SUITE_END()
