#include "model/pig_latin/printing/sheets.h"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(sheets)

using namespace parlor::pig_latin;

namespace {

std::string printed(const std::vector<Row>& rows) {
    std::string text;
    for (const Row& row : rows) {
        text += row.text + "|";
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(rows_break_between_words_and_keep_their_indent) {
    const Translation text("big pig pen\n\n  café 12345678901234\n", Direction::to_pig_latin, {});
    BOOST_TEST(printed(translation_alone(text, 12)) ==
               "igbay igpay|enpay||  afécay|123456789012|34|");
}

/// A Chinese character takes two columns, and what is left alone gets no blank.
BOOST_AUTO_TEST_CASE(each_word_stands_over_its_translation) {
    const Translation text("é 猪 pig pen", Direction::to_pig_latin, {});
    BOOST_TEST(printed(line_by_line(text, Beneath::translation, 13)) ==
               "é    猪 pig|éway 猪 igpay||pen|enpay|");
    BOOST_TEST(printed(line_by_line(text, Beneath::blanks, 17)) ==
               "é      猪 pig|______ 猪 _______||pen|_______|");
}

BOOST_AUTO_TEST_SUITE_END()
