#include "controller/shell/language/error_words.h"
#include "model/text/text_decoder.h"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(text_decoder)

using namespace parlor;
using namespace std::string_literals;

namespace {

/// The text, or "error: " and the cause.
std::string decoded(std::string_view bytes, std::size_t block = std::string_view::npos) {
    TextDecoder decoder;
    std::string text;
    try {
        for (; !bytes.empty(); bytes.remove_prefix(std::min(block, bytes.size()))) {
            decoder.decode(bytes.substr(0, block), text);
        }
        decoder.finish(text);
    } catch (const TextError& error) {
        return "error: "s + parlor::error_words::cause_of(error.fault);
    }
    return text;
}

void check_in_any_blocks(const std::string& bytes, const std::string& expected) {
    for (std::size_t block = 1; block <= bytes.size(); ++block) {
        BOOST_TEST_INFO("in blocks of " << block);
        BOOST_TEST(decoded(bytes, block) == expected);
    }
}

std::string utf16(std::u16string_view text, bool little_endian = true) {
    std::string bytes = little_endian ? "\xFF\xFE" : "\xFE\xFF";
    for (const char16_t unit : text) {
        bytes += static_cast<char>(little_endian ? unit : unit >> 8);
        bytes += static_cast<char>(little_endian ? unit >> 8 : unit);
    }
    return bytes;
}

} // namespace

/// However it was saved, a text has the same words, the same line ends and no mark.
BOOST_AUTO_TEST_CASE(every_encoding_gives_the_same_text) {
    const std::string text = "“Café”\r\n€5\rnaïve\nend";
    check_in_any_blocks(text, text);
    check_in_any_blocks("\xEF\xBB\xBF" + text, text);
    check_in_any_blocks(utf16(u"“Café”\r\n€5\rnaïve\nend"), text);
    check_in_any_blocks(utf16(u"“Café”\r\n€5\rnaïve\nend", false), text);
    check_in_any_blocks("\x93"
                        "Caf\xE9\x94\r\n\x80"
                        "5\rna\xEFve\nend",
                        text);
}

/// UTF-16 spends two units on an emoji.
BOOST_AUTO_TEST_CASE(surrogate_pairs_are_joined) {
    check_in_any_blocks(utf16(u"hi😀"), "hi😀");
}

BOOST_AUTO_TEST_CASE(utf32_with_a_mark_is_read) {
    check_in_any_blocks("\xFF\xFE\0\0\xE9\0\0\0\0\xF6\1\0"s, "é😀");
    check_in_any_blocks("\0\0\xFE\xFF\0\0\0\xE9\0\1\xF6\0"s, "é😀");
}

/// A file may hold nothing, or only a mark, or only what could have begun one.
BOOST_AUTO_TEST_CASE(very_short_files_are_text) {
    BOOST_TEST(decoded("").empty());
    check_in_any_blocks("\xEF\xBB\xBF", "");
    check_in_any_blocks("\xFF\xFE", "");
    check_in_any_blocks("PK", "PK");
    check_in_any_blocks("caf\xE9", "café");
}

/// Once Windows-1252 is assumed it stays, even where later bytes would pass for UTF-8.
BOOST_AUTO_TEST_CASE(windows_1252_holds_to_the_end) {
    check_in_any_blocks("\xE9\n\xC3\xA9", "é\nÃ©");
}

BOOST_AUTO_TEST_CASE(a_mark_counts_only_at_the_start) {
    check_in_any_blocks("a\xFF\xFE!!", "aÿþ!!");
    check_in_any_blocks("a\uFEFFb", "a\uFEFFb");
    check_in_any_blocks(utf16(u"\uFEFFb"), "\uFEFFb");
}

/// To read it as Windows-1252 would garble the letters that were right.
BOOST_AUTO_TEST_CASE(a_stray_byte_in_utf8_names_its_line) {
    check_in_any_blocks("é\r\n2\n3\ncaf\xE9 au lait", "error: line 4 is not valid UTF-8");
    check_in_any_blocks("\xEF\xBB\xBF\xE9 ", "error: line 1 is not valid UTF-8");
    check_in_any_blocks("é\n\xE2\x80", "error: line 2 is not valid UTF-8");
}

BOOST_AUTO_TEST_CASE(zero_bytes_and_broken_encodings_are_refused) {
    for (const std::string& bytes :
         {"a\nb\0"s, utf16(u"a\nb\0"s), utf16(u"a\r\nb") + "c", utf16(u"a\n\xD83D."),
          utf16(u"a\n\xDE00."), "\0\0\xFE\xFF\0\0\0\n\0\x11\0\0"s}) {
        check_in_any_blocks(bytes, "error: it is a binary file, or its text is damaged");
    }
}

/// It is passed on in parts, and no character is cut in two.
BOOST_AUTO_TEST_CASE(a_very_long_line_is_not_held_back) {
    std::string line;
    while (line.size() < 300'000) {
        line += "é€😀";
    }
    TextDecoder decoder;
    std::string text;
    decoder.decode(line, text);
    BOOST_TEST(text.size() > 299'000U);
    BOOST_TEST((decoded(line, 1001) == line));
}

/// The message says what the file is, so that the user knows what to do about it.
BOOST_AUTO_TEST_CASE(documents_are_recognised) {
    for (const auto& [bytes, kind] : {std::pair{"PK\3\4\x14\0"s, "Word"},
                                      {"\xD0\xCF\x11\xE0\xA1\xB1", "Word"},
                                      {"{\\rtf1\\ansi hi}", "Word"},
                                      {"%PDF-1.7\n", "PDF"},
                                      {"\x89PNG\r\n", "binary"}}) {
        BOOST_TEST(decoded(bytes).starts_with("error: "));
        BOOST_TEST(decoded(bytes, 1).find(kind) != std::string::npos);
    }
}

/// Someone at a terminal gets an answer without typing anything more.
BOOST_AUTO_TEST_CASE(a_line_end_is_never_held_back) {
    for (const std::string line : {"\n", "P\n", "%PDF\n", "\xE9\n", "\xEF\r"}) {
        TextDecoder decoder;
        std::string text;
        decoder.decode(line, text);
        BOOST_TEST(text.ends_with(line.back()));
    }
}

BOOST_AUTO_TEST_SUITE_END()
