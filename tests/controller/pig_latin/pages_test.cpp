#include "controller/pig_latin/pages.h"
#include "model/text/unicode.h"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(printed_pages)

using namespace parlor::pig_latin;

std::string text_of(const std::vector<Page>& pages) {
    std::string text;
    for (const Page& page : pages) {
        BOOST_TEST(page.lines.size() <= page.most_lines);
        for (const Page::Line& line : page.lines) {
            BOOST_TEST(parlor::count_code_points(line.text) <= page.columns);
            text += line.text + " ";
        }
    }
    return text;
}

BOOST_AUTO_TEST_CASE(a_worksheet_teaches_its_dialect_and_holds_no_answer) {
    const Translation text("strong ox", Direction::to_pig_latin, {Suffix::yay, true, true});
    const std::string sheet =
        text_of(pages_of(text, {Printable::worksheet, TypeSize::normal, "Class 3"}));
    for (const char* part : {"Class 3", "Name: ___", "ig-pay", "add “yay”: apple → apple-yay",
                             "een-quay", "Example: three → ee + thr + ay → ee-thray", "strong"}) {
        BOOST_TEST(sheet.find(part) != std::string::npos, part << " in " << sheet);
    }
    BOOST_TEST(sheet.find("ong-stray") == std::string::npos);
    const std::string key =
        text_of(pages_of(text, {Printable::answer_key, TypeSize::normal, "Class 3"}));
    BOOST_TEST(
        (key.starts_with("Class 3 Answer key") && key.find("ong-stray") != std::string::npos));
}

BOOST_AUTO_TEST_CASE(no_example_is_one_of_the_exercises) {
    const std::string sheet = text_of(
        pages_of({"Three pigs ate an apple", Direction::to_pig_latin, {}}, {Printable::worksheet}));
    for (const char* answer : {"eethray", "igpay", "appleway"}) {
        BOOST_TEST(sheet.find(answer) == std::string::npos, answer);
    }
    BOOST_TEST(sheet.find("ogday") != std::string::npos);
}

/// A line is 174 mm wide, and "ongstray" has eight letters.
BOOST_AUTO_TEST_CASE(a_blank_has_seven_millimetres_a_letter_at_every_size) {
    std::string words;
    for (int count = 0; count < 100; ++count) {
        words += "strong ";
    }
    for (const TypeSize size : {TypeSize::normal, TypeSize::large, TypeSize::extra_large}) {
        const std::vector<Page> pages =
            pages_of({words, Direction::to_pig_latin, {}}, {Printable::worksheet, size});
        BOOST_TEST(text_of(pages).size() > words.size());
        const Page& page = pages.at(1);
        BOOST_TEST(page.lines.at(0).text.starts_with("strong"), "no page begins with a blank");
        const std::string& blanks = page.lines.at(2).text;
        BOOST_TEST(174 * std::min(blanks.find(' '), blanks.size()) / page.columns >= 52U);
    }
}

BOOST_AUTO_TEST_SUITE_END()
