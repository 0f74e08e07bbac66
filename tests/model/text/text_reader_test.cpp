#include "controller/shell/language/error_words.h"
#include "model/files/file_error.h"
#include "model/text/line_reader.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

namespace {

struct SavedText {
    parlor::TextReader open(std::string_view bytes) const {
        parlor::test::write_bytes(folder / "notes.txt", bytes);
        return parlor::TextReader(parlor::InputFile(folder / "notes.txt"));
    }

    /// Each line in brackets.
    std::string lines(std::string_view bytes, std::size_t longest = 100) const {
        parlor::TextReader text = open(bytes);
        parlor::LineReader reader(text, longest);
        std::string all;
        while (const auto line = reader.read()) {
            all += "[" + *line + "]";
        }
        return all;
    }

    parlor::test::ScratchFolder folder;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(text_reader, SavedText)

/// The user learns of a guess, and only of a guess.
BOOST_AUTO_TEST_CASE(assuming_windows_1252_brings_a_notice) {
    {
        parlor::TextReader utf8 = open("café au lait");
        BOOST_TEST(utf8.read() == "café au lait");
        BOOST_TEST(!utf8.assumes_windows_1252());
    }
    parlor::TextReader old = open("caf\xE9 au lait");
    BOOST_TEST(old.read() == "café au lait");
    BOOST_TEST(old.assumes_windows_1252());
}

/// Its blocks are read ahead, but arrive in order, and the notice comes with its own block.
BOOST_AUTO_TEST_CASE(a_late_byte_of_windows_1252_brings_the_notice) {
    std::string lines;
    for (int line = 0; line < 150'000; ++line) {
        lines += std::to_string(line) + "\n";
    }
    parlor::TextReader reader = open(lines + "th\xE9 vert");
    std::string text(reader.read());
    BOOST_TEST(!reader.assumes_windows_1252());
    for (std::string_view block; !(block = reader.read()).empty();) {
        text += block;
    }
    BOOST_TEST((text == lines + "thé vert"));
    BOOST_TEST(reader.assumes_windows_1252());
}

BOOST_AUTO_TEST_CASE(the_error_names_the_file) {
    parlor::TextReader reader = open("%PDF-1.7\n");
    BOOST_CHECK_EXCEPTION((void)reader.read(), parlor::FileError, [](const auto& error) {
        return parlor::error_words::of(error).ends_with(
            "notes.txt\": it is a PDF document; save it as plain text first.");
    });
}

/// An empty line is a line, and the last one needs no end.
BOOST_AUTO_TEST_CASE(lines_end_in_any_of_three_ways) {
    BOOST_TEST(lines("a\r\nb\n\nc\r\rd") == "[a][b][][c][][d]");
    BOOST_TEST(lines("a\r\n") == "[a]");
    BOOST_TEST(lines("").empty());
}

/// An endless line cannot fill the memory, and does not spill into the next.
BOOST_AUTO_TEST_CASE(a_long_line_is_cut_between_characters) {
    BOOST_TEST(lines("abcé" + std::string(200'000, 'x') + "\nnext", 4) == "[abcé][next]");
}

BOOST_AUTO_TEST_SUITE_END()
