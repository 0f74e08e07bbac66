#include "tests/controller/pig_latin/fake_translator.h"

#ifndef _WIN32
#include "tests/support/disk_faults.h"
#include "tests/support/endless_text.h"
#endif

#include <boost/test/unit_test.hpp>
#include <sys/stat.h>

#include <thread>
#include <utility>

using namespace parlor::test;

namespace {

struct TranslatorWithFiles : FakeTranslator {
    std::string saved() {
        prompts.file_to_save = folder / "saved.txt";
        controller.run(parlor::pig_latin::Command::save);
        return read_bytes(folder / "saved.txt");
    }

    void wait_for_job() {
        BOOST_REQUIRE(view.shown.percent_done.has_value());
        while (view.shown.percent_done) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            controller.check_progress();
        }
    }

    [[nodiscard]] auto files_in_folder() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    static std::string repeated(std::string_view text, int times) {
        std::string all;
        while (times-- > 0) {
            all += text;
        }
        return all;
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(files, TranslatorWithFiles)

using enum parlor::pig_latin::Command;

/// The boxes show plain line ends, but a saved file has those that the opened one had.
BOOST_AUTO_TEST_CASE(an_opened_file_is_translated_and_keeps_its_line_ends) {
    open_file("épique.txt", "\xEF\xBB\xBFone\r\ntwo\nsix\rten");
    BOOST_TEST(view.source == "one\ntwo\nsix\nten");
    BOOST_TEST(saved() == "oneway\r\notway\nixsay\rentay");
    BOOST_TEST((prompts.suggestion == folder / "épique-pig-latin.txt"));
    enter("one\nten");
    BOOST_TEST(saved() == "oneway\r\nentay");
}

/// The notice stands where the user is looking.
BOOST_AUTO_TEST_CASE(assuming_windows_1252_is_announced) {
    open_file("old.txt", "caf\xE9");
    BOOST_TEST(view.result == "afécay");
    BOOST_TEST(view.shown.notice.ends_with("Windows-1252 was assumed."));
}

/// What was in the boxes stays.
BOOST_AUTO_TEST_CASE(a_file_that_is_not_text_is_refused) {
    enter("pig");
    open_file("letter.docx", "PK\3\4");
    BOOST_TEST(prompts.warning.find("letter.docx\": it is a Word document") != std::string::npos);
    controller.drop_files({folder.path()});
    BOOST_TEST(prompts.warning.ends_with("it is a folder."));
    controller.drop_files({folder / "a", folder / "b"});
    BOOST_TEST(prompts.warning == "Please drop one file at a time.");
    BOOST_TEST(view.source + " " + view.result == "pig igpay");
}

/// A slip of the mouse costs nothing.
BOOST_AUTO_TEST_CASE(a_dropped_file_is_opened_and_undo_brings_the_text_back) {
    enter("pig");
    write_bytes(folder / "a.txt", "pen");
    controller.drop_files({folder / "a.txt"});
    BOOST_TEST(view.result == "enpay");
    controller.run(undo);
    BOOST_TEST(view.source == "pig");
}

/// The translation is still there to save elsewhere.
BOOST_AUTO_TEST_CASE(a_failed_save_is_reported) {
    enter("pig");
    prompts.file_to_save = folder / "missing" / "out.txt";
    controller.run(save);
    BOOST_TEST(prompts.warning.starts_with("Cannot save"));
    BOOST_TEST(view.shown.notice.empty());
    BOOST_TEST(saved() == "igpay");
}

/// It counts characters, not bytes, and typing is never refused.
BOOST_AUTO_TEST_CASE(the_limit_is_100000_characters_and_10000_on_a_line) {
    BOOST_TEST(!controller.is_too_long(repeated("é", 10'000) + "\r\nmore"));
    BOOST_TEST(controller.is_too_long(repeated("é", 10'001)));
    const std::string most = repeated("é\n", 50'000);
    BOOST_TEST(!controller.is_too_long(most));
    BOOST_TEST(controller.is_too_long(most + "a"));
    open_file("most.txt", most);
    BOOST_TEST((view.source == most));
    BOOST_TEST(!controller.is_too_long(most + "a"));
    open_file("more.txt", most + "a");
    BOOST_TEST(view.shown.notice.ends_with("None was chosen."));
    BOOST_TEST((view.source == most));
}

/// A preview is not the translation, so it cannot be copied or saved as if it were.
BOOST_AUTO_TEST_CASE(a_long_file_is_translated_in_the_background_even_onto_itself) {
    enter("mine");
    prompts.file_to_save = folder / "book.txt";
    open_file("book.txt", repeated("caf\xE9\r\n", 100'000));
    BOOST_TEST((enabled(cancel) && !enabled(clear) && !enabled(open)));
    BOOST_TEST(!controller.may_close());
    wait_for_job();
    BOOST_TEST((read_bytes(folder / "book.txt") == repeated("afécay\r\n", 100'000)));
    BOOST_TEST(view.shown.notice.starts_with("Saved \"book.txt\". "));
    BOOST_TEST(view.shown.notice.ends_with("Windows-1252 was assumed."));
    BOOST_TEST(view.shown.result.label == "&Pig Latin (preview)");
    BOOST_TEST((view.result.starts_with("afécay\nafécay\n") && view.result.size() < 4'000));
    BOOST_TEST((!enabled(copy) && !enabled(save) && view.source == "mine"));
}

/// It takes the window's direction and dialect.
BOOST_AUTO_TEST_CASE(a_long_paste_goes_to_a_file_too) {
    controller.run(swap);
    controller.run(hyphenated);
    prompts.file_to_save = folder / "out.txt";
    controller.translate_long_text(repeated("ig-pay ", 30'000));
    wait_for_job();
    BOOST_TEST((read_bytes(folder / "out.txt") == repeated("pig ", 30'000)));
}

/// The fault may lie far beyond what was read to learn that the file is long.
BOOST_AUTO_TEST_CASE(a_late_bad_byte_names_its_line_and_saves_nothing) {
    prompts.file_to_save = folder / "out.txt";
    open_file("book.txt", repeated("café\n", 200'000) + "\xE9!");
    wait_for_job();
    BOOST_TEST(prompts.warning.ends_with("line 200001 is not valid UTF-8."));
    BOOST_TEST(files_in_folder() == 1);
}

#ifndef _WIN32

/// Opening one would wait for its other end, with the window frozen.
BOOST_AUTO_TEST_CASE(a_named_pipe_is_neither_opened_nor_saved_to) {
    BOOST_REQUIRE(::mkfifo((folder / "pipe").c_str(), 0600) == 0);
    const auto was_refused = [&] {
        return std::exchange(prompts.warning, "").find("a pipe, not a") != std::string::npos;
    };
    controller.drop_files({folder / "pipe"});
    BOOST_TEST(was_refused());
    prompts.file_to_save = folder / "pipe";
    enter("pig");
    controller.run(parlor::pig_latin::Command::save);
    BOOST_TEST(was_refused());
    controller.translate_long_text(repeated("pig\n", 40'000));
    wait_for_job();
    BOOST_TEST(was_refused());
}

/// The file becomes endless once it is known to be long, so the cancel cannot come too late.
BOOST_AUTO_TEST_CASE(cancelling_clears_nothing_and_saves_nothing) {
    controller.run(swap);
    enter("igpay");
    write_bytes(folder / "out.txt", "precious");
    write_bytes(folder / "book.txt", repeated("igpay\n", 20'000));
    prompts.file_to_save = folder / "out.txt";
    std::optional<EndlessText> endless;
    prompts.while_asking = [&] { endless.emplace(folder / "book.txt"); };
    controller.drop_files({folder / "book.txt"});
    controller.run(clear);
    controller.run(cancel);
    wait_for_job();
    BOOST_TEST(view.shown.notice == "Cancelled. Nothing was saved.");
    BOOST_TEST(view.source + " " + view.result == "igpay pig");
    BOOST_TEST(read_bytes(folder / "out.txt") == "precious");
    BOOST_TEST(files_in_folder() == 2);
}

/// Both from Save and in the background, with no half-written file left beside it.
BOOST_AUTO_TEST_CASE(a_full_disk_is_reported_and_leaves_the_old_file_whole) {
    write_bytes(folder / "saved.txt", "precious");
    enter(repeated("pig\n", 5'000));
    const FullDisk full(10'000);
    BOOST_TEST(saved() == "precious");
    BOOST_TEST(std::exchange(prompts.warning, "").starts_with("Cannot save"));

    controller.translate_long_text(repeated("pig\n", 50'000));
    wait_for_job();
    BOOST_TEST(prompts.warning.starts_with("Cannot save"));
    BOOST_TEST(view.shown.notice == "Nothing was saved.");
    BOOST_TEST(read_bytes(folder / "saved.txt") == "precious");
    BOOST_TEST(files_in_folder() == 1);
}

/// The same two ways of saving.
BOOST_AUTO_TEST_CASE(a_read_only_folder_is_reported_and_leaves_the_old_file_whole) {
    write_bytes(folder / "saved.txt", "precious");
    enter("pig");
    const ReadOnlyFolder read_only(folder.path());
    BOOST_TEST(saved() == "precious");
    BOOST_TEST(std::exchange(prompts.warning, "").ends_with("saved.txt\": permission is denied."));

    controller.translate_long_text(repeated("pig\n", 50'000));
    wait_for_job();
    BOOST_TEST(prompts.warning.ends_with("saved.txt\": permission is denied."));
    BOOST_TEST(read_bytes(folder / "saved.txt") == "precious");
}

/// Reading one could keep the window waiting for ever.
BOOST_AUTO_TEST_CASE(a_device_is_refused) {
    controller.drop_files({"/dev/null"});
    BOOST_TEST(prompts.warning.ends_with("it is a device or a pipe, not a text file."));
}

#endif

BOOST_AUTO_TEST_SUITE_END()
