#include "controller/shell/language/error_words.h"
#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/file_lock.h"
#include "model/files/input_file.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>
#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

#include <thread>

using namespace parlor;
using namespace parlor::test;
namespace fs = std::filesystem;

BOOST_FIXTURE_TEST_SUITE(files, ScratchFolder)

template <typename Operation>
std::string error_of(Operation operation) {
    try {
        operation();
    } catch (const FileError& error) {
        return parlor::error_words::of(error);
    }
    return "no error";
}

BOOST_AUTO_TEST_CASE(the_old_file_stands_until_the_commit_and_no_draft_is_left) {
    const fs::path file = *this / "Zoë 日本.txt";
    write_bytes(file, "old");
    {
        AtomicFile abandoned(file);
        abandoned.write("new");
    }
    BOOST_TEST(read_bytes(file) == "old");
    save_atomically(file, "new\r\n");
    BOOST_TEST(InputFile(file).read_all(5) == "new\r\n");
    BOOST_TEST(std::distance(fs::directory_iterator(path()), {}) == 1);
}

BOOST_AUTO_TEST_CASE(an_error_names_the_file_and_the_cause) {
    BOOST_TEST(error_of([&] {
                   return InputFile(*this / "gône");
               }).ends_with("gône\": there is no such file or folder."));
    BOOST_TEST(error_of([&] { return InputFile(path()); }).ends_with("it is a folder."));
    BOOST_TEST(error_of([&] { save_atomically(path(), ""); }).ends_with("it is a folder."));
    write_bytes(*this / "long", "123456");
    BOOST_TEST(error_of([&] {
                   return InputFile(*this / "long").read_all(5);
               }).ends_with("it is larger than 5 bytes."));
}

BOOST_AUTO_TEST_CASE(a_lock_has_one_holder_at_a_time) {
    const auto take = [&] { return FileLock::take(*this / "new/lock", {}); };
    std::optional<FileLock> first = take();
    BOOST_TEST((first && !take()));
    first.reset();
    BOOST_TEST(take().has_value());
}

BOOST_AUTO_TEST_CASE(a_save_sweeps_abandoned_drafts_and_nothing_else) {
    const fs::path in_use = *this / ".parlor-00000001.tmp";
    system_calls::Descriptor draft = system_calls::create_draft(in_use, *this / "first");
    const std::array others{".parlor-0123abcg.tmp", ".parlor-0123abcd.tmp.txt", "0123abcd.tmp"};
    for (const char* name : others) {
        write_bytes(*this / name, "the user's");
    }
    write_bytes(*this / ".parlor-0123abcd.tmp", "left by a kill");
#ifndef _WIN32
    // As on a file system where a draft has its name from the start.
    const std::string unnamed = "/proc/self/fd/" + std::to_string(draft.number());
    ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, in_use.c_str(), AT_SYMLINK_FOLLOW);
#endif

    save_atomically(*this / "second", "new");
    BOOST_TEST(!fs::exists(*this / ".parlor-0123abcd.tmp"));
    BOOST_TEST(fs::exists(in_use));
    for (const char* name : others) {
        BOOST_TEST(fs::exists(*this / name));
    }
    system_calls::publish(std::move(draft), in_use, *this / "first");
}

BOOST_AUTO_TEST_CASE(a_file_is_known_by_its_identity_and_not_its_name) {
    write_bytes(*this / "one", "same");
    write_bytes(*this / "other", "same");
    fs::create_hard_link(*this / "one", *this / "alias");
    const InputFile input(*this / "one");
    BOOST_TEST(input.is_same_file(system_calls::open_to_append(*this / "alias")));
    BOOST_TEST(!input.is_same_file(system_calls::open_to_append(*this / "other")));
}

#ifdef _WIN32
/// Opens a file as a virus scanner does, sharing it with no one.
std::shared_ptr<void> hold(const fs::path& file) {
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    BOOST_REQUIRE(handle != INVALID_HANDLE_VALUE);
    return {handle, CloseHandle};
}

std::jthread hold_for_a_second(const fs::path& file) {
    return std::jthread([held = hold(file)]() mutable {
        Sleep(1000);
        held.reset();
    });
}

BOOST_AUTO_TEST_CASE(saving_and_reading_wait_for_a_program_that_holds_the_file) {
    write_bytes(*this / "notes.txt", "old");
    std::jthread scanner = hold_for_a_second(*this / "notes.txt");
    save_atomically(*this / "notes.txt", "new");
    scanner = hold_for_a_second(*this / "notes.txt");
    BOOST_TEST(InputFile(*this / "notes.txt").read_all(3) == "new");
}

BOOST_AUTO_TEST_CASE(what_cannot_replace_a_held_file_is_kept_beside_it) {
    write_bytes(*this / "notes.txt", "old");
    write_bytes(*this / "notes (2).txt", "taken");
    std::shared_ptr<void> held = hold(*this / "notes.txt");
    const std::string error = error_of([&] { save_atomically(*this / "notes.txt", "a\nb\x1A"); });
    held.reset();
    BOOST_TEST(error.find("another program is holding it") != std::string::npos, error);
    BOOST_TEST(error.ends_with("notes (3).txt\"."), error);
    BOOST_TEST(read_bytes(*this / "notes.txt") == "old");
    BOOST_TEST(read_bytes(*this / "notes (3).txt") == "a\nb\x1A");
    BOOST_TEST(std::distance(fs::directory_iterator(path()), {}) == 3);
}
#else
BOOST_AUTO_TEST_CASE(saving_follows_links_to_a_file_that_is_not_there_yet) {
    fs::create_directory(*this / "inner");
    fs::create_symlink("inner/second", *this / "first");
    fs::create_symlink("target", *this / "inner/second");
    save_atomically(*this / "first", "new");
    BOOST_TEST((fs::is_symlink(*this / "first") && fs::is_symlink(*this / "inner/second")));
    BOOST_TEST(read_bytes(*this / "inner/target") == "new");

    fs::create_symlink("circle", *this / "circle");
    BOOST_TEST(error_of([&] { save_atomically(*this / "circle", ""); }).ends_with("in a circle."));
}

BOOST_AUTO_TEST_CASE(saving_keeps_a_link_and_the_permissions) {
    write_bytes(*this / "private", "old");
    fs::permissions(*this / "private", fs::perms(0600));
    fs::create_symlink("private", *this / "link");
    save_atomically(*this / "link", "new");
    BOOST_TEST(fs::is_symlink(*this / "link"));
    BOOST_TEST(read_bytes(*this / "private") == "new");
    BOOST_CHECK(fs::status(*this / "private").permissions() == fs::perms(0600));
}

/// As in `parlor-cli translate -o /dev/stdout >>log`.
BOOST_AUTO_TEST_CASE(a_file_behind_an_open_descriptor_is_added_to_and_not_replaced) {
    write_bytes(*this / "log", "precious ");
    const auto log = system_calls::open_to_append(*this / "log");
    fs::create_symlink("/dev/fd/" + std::to_string(log.number()), *this / "stdout");
    save_atomically(*this / "stdout", "new");
    BOOST_TEST(read_bytes(*this / "log") == "precious new");
}

BOOST_AUTO_TEST_CASE(a_device_is_written_to_and_a_full_one_says_so) {
    BOOST_TEST(error_of([] { save_atomically("/dev/full", "text"); }) ==
               "Cannot save \"/dev/full\": the disk is full.");
}
#endif

BOOST_AUTO_TEST_SUITE_END()
