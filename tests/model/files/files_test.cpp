#include "model/files/atomic_file.h"
#include "model/files/file_error.h"
#include "model/files/file_lock.h"
#include "model/files/input_file.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

using namespace parlor;
using namespace parlor::test;
namespace fs = std::filesystem;

BOOST_FIXTURE_TEST_SUITE(files, ScratchFolder)

template <typename Operation>
std::string error_of(Operation operation) {
    try {
        operation();
    } catch (const FileError& error) {
        return error.what();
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

#ifndef _WIN32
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
