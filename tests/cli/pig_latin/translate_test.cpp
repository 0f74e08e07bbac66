#include "model/files/paths.h"
#include "tests/cli/run_cli.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

using namespace parlor::test;
using namespace std::string_literals;

namespace {

struct TranslateCommand {
    static Outcome translate(std::vector<std::string> arguments, std::string_view input = {}) {
        arguments.insert(arguments.begin(), "translate");
        return run_cli(arguments, input);
    }

    [[nodiscard]] std::string path(std::string_view name) const {
        return parlor::path_to_utf8(folder / name);
    }

    std::string file(std::string_view name, std::string_view bytes) const {
        write_bytes(folder / name, bytes);
        return path(name);
    }

    [[nodiscard]] auto files_in_folder() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    static void check_refusal(const Outcome& outcome, const std::vector<std::string>& mentions) {
        BOOST_TEST(outcome.exit_code == 2);
        BOOST_TEST(outcome.output.empty());
        for (const std::string& words : mentions) {
            BOOST_TEST(outcome.errors.find(words) != std::string::npos,
                       outcome.errors << " should mention " << words);
        }
    }

    ScratchFolder folder;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(translate_command, TranslateCommand)

/// With no file it is a filter, and adds or changes no line end.
BOOST_AUTO_TEST_CASE(standard_input_goes_to_standard_output) {
    const Outcome outcome = translate({}, "Hello, café\r\nпривет\rpig\n\x1A end");
    BOOST_TEST(outcome.exit_code == 0);
    BOOST_TEST(outcome.output == "Ellohay, afécay\r\nпривет\rigpay\n\x1A endway");
    BOOST_TEST(outcome.errors.empty());
    BOOST_TEST(translate({}).exit_code == 0);
}

/// The input is still open when the answer comes.
BOOST_AUTO_TEST_CASE(a_line_is_answered_as_soon_as_it_is_typed) {
    Process forward({cli_program(), "translate"});
    forward.write("a\n");
    BOOST_TEST(forward.read_line() == "away");
    forward.write("pig\n");
    BOOST_TEST(forward.read_line() == "igpay");
    Process back({cli_program(), "translate", "--reverse"});
    back.write("igpay\n");
    BOOST_TEST(back.read_line() == "pig");
}

/// Each option works in both directions.
BOOST_AUTO_TEST_CASE(options_choose_the_dialect) {
    std::vector<std::string> options{"--suffix", "yay", "--hyphen", "--qu",
                                     "--keep",   "ZOË", "--keep",   "and"};
    BOOST_TEST(translate(options, "Zoë and a queen").output == "Zoë and a-yay een-quay");
    options.emplace_back("--reverse");
    BOOST_TEST(translate(options, "Zoë and a-yay een-quay").output == "Zoë and a queen");
}

/// --keep takes one word, so a file may follow it. The last word of a file ends with the file.
BOOST_AUTO_TEST_CASE(files_are_translated_in_turn) {
    const Outcome outcome = translate(
        {"--keep", "two", file("один 😀.txt", "one"), "-", file("[b,c]", " three\n")}, "two");
    BOOST_TEST(outcome.output == "onewaytwo eethray\n");
}

/// Each file has its own encoding, the output has no mark, and only a guess brings a notice.
BOOST_AUTO_TEST_CASE(every_encoding_gives_the_same_words) {
    const Outcome outcome = translate({file("marked.txt", "\xEF\xBB\xBF"
                                                          "café\n"),
                                       file("notepad.txt", "\xFF\xFE"
                                                           "c\0a\0f\0\xE9\0\n\0"s),
                                       file("old.txt", "caf\xE9\n")});
    BOOST_TEST(outcome.exit_code == 0);
    BOOST_TEST(outcome.output == "afécay\nafécay\nafécay\n");
    BOOST_TEST(outcome.errors == "parlor-cli: \"" + path("old.txt") +
                                     "\" is not UTF-8, so Windows-1252 was assumed.\n");
}

/// The message names the file and the cause.
BOOST_AUTO_TEST_CASE(what_is_not_text_is_refused) {
    check_refusal(translate({file("a.bin", "abc \0\1"s)}), {"a.bin", "binary"});
    check_refusal(translate({file("é.docx", "PK\3\4\0"s)}), {"é.docx", "Word"});
    check_refusal(translate({path("missing.txt")}), {"missing.txt", "no such file"});
    std::filesystem::create_directory(folder / "books");
    check_refusal(translate({path("books")}), {"books", "folder"});
}

/// Nothing is translated on a guess at what was meant.
BOOST_AUTO_TEST_CASE(bad_usage_exits_with_2) {
    check_refusal(translate({"--suffix", "oink"}), {"--suffix", "oink"});
    check_refusal(translate({"--keep"}), {"--keep"});
    check_refusal(translate({"--keep", "?"}), {"--keep", "no word"});
    check_refusal(translate({"--backwards"}), {"--backwards"});
    check_refusal(translate({"-o", ""}), {"Cannot save"});
}

/// The whole input is read before it is replaced.
BOOST_AUTO_TEST_CASE(the_output_may_be_the_input) {
    std::string english;
    std::string pig_latin;
    for (int line = 0; line < 50'000; ++line) {
        english += "pig\r\n";
        pig_latin += "igpay\r\n";
    }
    const std::string book = file("книга.txt", english);
    const Outcome outcome = translate({book, "-o", book});
    BOOST_TEST(outcome.exit_code == 0);
    BOOST_TEST(outcome.output.empty());
    BOOST_TEST((read_bytes(folder / "книга.txt") == pig_latin));
    BOOST_TEST(files_in_folder() == 1);
}

/// No half-written file is left either.
BOOST_AUTO_TEST_CASE(a_bad_input_leaves_the_old_output_whole) {
    const std::string output = file("out.txt", "precious");
    check_refusal(translate({file("bad.txt", "é\nfine\n\xE9!"), "-o", output}),
                  {"bad.txt", "line 3"});
    BOOST_TEST(read_bytes(folder / "out.txt") == "precious");
    BOOST_TEST(files_in_folder() == 2);
}

/// As when the output goes to `head`.
BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_the_filter_quietly) {
    Process filter({cli_program(), "translate", file("long.txt", std::string(4'000'000, '\n'))});
    (void)filter.read_line();
    filter.close_output();
    BOOST_TEST(filter.wait() == 0);
    BOOST_TEST(filter.errors().empty());
}

#ifdef _WIN32

BOOST_AUTO_TEST_CASE(appending_to_the_input_is_refused) {
    const std::string program =
        parlor::path_to_utf8(parlor::path_from_utf8(cli_program()).make_preferred());
    for (const std::string command : {"translate", "check"}) {
        file("a.txt", "pig\n");
        const std::string script =
            file("append.bat", "@\"%PROGRAM%\" " + command + R"( "%~dp0a.txt" >>"%~dp0a.txt")" +
                                   "\r\n@exit %errorlevel%\r\n");
        check_refusal(run({"cmd.exe", "/c", script}, "", {"PROGRAM=" + program}),
                      {"a.txt", "also the output"});
        BOOST_TEST(read_bytes(folder / "a.txt") == "pig\n");
    }
}

#else

/// The file would otherwise grow until the disk was full.
BOOST_AUTO_TEST_CASE(appending_to_the_input_is_refused) {
    for (const std::string command :
         {R"(translate "$1")", R"(translate <"$1")", R"(translate "$2" "$1")",
          R"(translate "$1" -o /dev/stdout)", R"(check "$1")", R"(check <"$1")",
          R"(check "$2" --breaches "$1")"}) {
        check_refusal(run({"/bin/sh", "-c", R"(ulimit -f 99; "$0" )" + command + R"( >>"$1")",
                           cli_program(), file("a.txt", "pig\n"), file("b.txt", "hen\n")}),
                      {"also the output"});
        BOOST_TEST(read_bytes(folder / "a.txt") == "pig\n");
    }
}

/// The file would take the closed stream's number.
BOOST_AUTO_TEST_CASE(with_standard_error_closed_no_notice_lands_in_the_output) {
    const Outcome outcome = run({"/bin/sh", "-c", R"("$0" translate "$1" -o "$2" 2>&-)",
                                 cli_program(), file("old.txt", "caf\xE9\n"), path("out.txt")});
    BOOST_TEST(outcome.exit_code == 0);
    BOOST_TEST(read_bytes(folder / "out.txt") == "afécay\n");
}

BOOST_AUTO_TEST_CASE(a_closed_input_or_output_is_an_error) {
    check_refusal(
        run({"/bin/sh", "-c", R"("$0" translate -o "$1" <&-)", cli_program(), path("out.txt")}),
        {"Cannot read \"standard input\""});
    check_refusal(run({"/bin/sh", "-c", R"("$0" translate >&-)", cli_program()}, "pig"),
                  {"Cannot write \"standard output\""});
}

/// The window refuses one, but a command line may wait for the other end.
BOOST_AUTO_TEST_CASE(a_named_pipe_may_be_the_input_and_the_output) {
    const char* script =
        R"(mkfifo "$1" "$2"; "$0" translate "$1" -o "$2" & echo pig >"$1" & cat "$2")";
    BOOST_TEST(run({"/bin/sh", "-c", script, cli_program(), path("in"), path("out")}).output ==
               "igpay\n");
}

/// Every write to /dev/full fails as on a full disk.
BOOST_AUTO_TEST_CASE(a_full_disk_is_reported) {
    check_refusal(translate({"-o", "/dev/full"}, "pig"), {"/dev/full", "the disk is full"});
    check_refusal(run({"/bin/sh", "-c", R"("$0" translate >/dev/full)", cli_program()}, "pig"),
                  {"the disk is full"});
}

/// A limit on the size of files makes the disk fill part of the way through.
BOOST_AUTO_TEST_CASE(a_disk_that_fills_leaves_the_input_whole) {
    const std::string text = "pig" + std::string(500'000, '\n');
    check_refusal(run({"/bin/sh", "-c", R"(ulimit -f 99; "$0" translate "$1" -o "$1")",
                       cli_program(), file("book.txt", text)}),
                  {"Cannot save", "book.txt"});
    BOOST_TEST((read_bytes(folder / "book.txt") == text));
    BOOST_TEST(files_in_folder() == 1);
}

#endif

/// Standard input has no extension, so it is plain.
BOOST_AUTO_TEST_CASE(the_extension_or_an_option_chooses_the_format) {
    const std::string text = "pig ` pen `";
    BOOST_TEST(translate({file("a.MD", text), "-"}, text).output == "igpay ` pen `igpay ` enpay `");
    BOOST_TEST(translate({"--format", "plain", path("a.MD")}).output == "igpay ` enpay `");
    BOOST_TEST(translate({"--format", "markdown"}, text).output == "igpay ` pen `");
    check_refusal(translate({"--format", "pdf"}), {"pdf"});
    check_refusal(translate({file("deep.md", std::string(600, '>'))}), {"deep.md", "512 deep"});
}

BOOST_AUTO_TEST_CASE(a_page_is_read_in_the_encoding_that_it_declares) {
    BOOST_TEST(translate({file("a.html", "<meta charset=windows-1251>pig \xE4\xE0")}).output ==
               "<meta charset=utf-8>igpay да");
    check_refusal(translate({file("b.html", "<meta charset=martian>\xE4")}), {"b.html", "martian"});
}

/// An option that is given overrules that part of the dialect.
BOOST_AUTO_TEST_CASE(detect_works_out_the_dialect_and_says_which) {
    const Outcome outcome = translate({"--reverse", "--detect"}, "I-yay am-yay a-yay een-quay");
    BOOST_TEST(outcome.output == "I am a queen");
    BOOST_TEST(outcome.errors.find("--suffix yay --hyphen --qu") != std::string::npos);
    BOOST_TEST(translate({"--reverse", "--detect", "--suffix", "way"}, "atyay amyay")
                   .errors.find("--suffix way") != std::string::npos);
    check_refusal(translate({"--detect"}), {"--reverse"});
}

BOOST_AUTO_TEST_SUITE_END()
