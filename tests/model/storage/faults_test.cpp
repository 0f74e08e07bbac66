#include "tests/model/storage/store_fixture.h"
#include "tests/support/process.h"
#ifndef _WIN32
#include "tests/support/disk_faults.h"
#endif

#include <boost/test/unit_test.hpp>
#include <sys/stat.h>

#include <list>
#include <random>
#include <thread>

using namespace parlor;
using namespace parlor::test;

BOOST_FIXTURE_TEST_SUITE(faults, StoreFixture)

/// The writer does nothing but save, so a kill at a random moment falls within a save.
BOOST_AUTO_TEST_CASE(two_hundred_kills_lose_no_saved_score) {
    std::mt19937 random(3);
    int played = 0;
    for (int kill = 0; kill < 200; ++kill) {
        Process writer({suite_argument(0), file.string(), "1000000"});
        writer.read_line();
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
        writer.kill();
        const auto confirmed = played + 1 + std::ranges::count(writer.read_rest(), '\n');
        played = saved_scores().played;
        // It may have saved one more without living to say so.
        BOOST_REQUIRE(played == confirmed || played == confirmed + 1);
        BOOST_REQUIRE(reports.empty());
    }
    BOOST_TEST(saved_scores().top_ten.size() == 10U);

    open().update([](Settings& settings) { settings.set_flag("saved_again", true); });
    for (const auto& entry : std::filesystem::directory_iterator(file.parent_path())) {
        BOOST_TEST(entry.path().extension().string() != ".tmp");
    }
}

BOOST_AUTO_TEST_CASE(eight_processes_saving_at_once_lose_nothing) {
    std::list<Process> writers;
    for (int copy = 0; copy < 8; ++copy) {
        writers.emplace_back(std::vector<std::string>{suite_argument(0), file.string(), "25"});
    }
    for (Process& writer : writers) {
        BOOST_CHECK_MESSAGE(writer.wait() == 0, writer.errors());
    }
    BOOST_TEST(saved_scores().played == 200);
    BOOST_TEST(saved_scores().best_streak == 200);
}

BOOST_AUTO_TEST_CASE(a_failed_save_is_reported_once_and_made_good_later) {
    write_bytes(folder / "parlor", "a file where the folder should be");
    FileStore store = open();
    Game game(store, world());
    win_in(game, 5);
    win_in(game, 4);
    BOOST_TEST(reports.size() == 1U);
    BOOST_TEST(ScoreBook(store).scores(classic_mode).top_ten.at(0).attempts == 4);

    std::filesystem::remove(folder / "parlor");
    win_in(game, 6);
    BOOST_TEST(saved_scores().played == 3);
}

#ifndef _WIN32
BOOST_AUTO_TEST_CASE(a_pipe_in_the_place_of_the_file_is_reported_without_waiting) {
    create_directory(file.parent_path());
    BOOST_REQUIRE(::mkfifo(file.c_str(), 0600) == 0);
    open().update([](Settings& settings) { settings.set_flag("any", true); });
    BOOST_REQUIRE(reports.size() == 1);
    BOOST_TEST(reports[0].find("it is a pipe") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_reported_and_leaves_the_old_file_whole) {
    FileStore store = open();
    Game game(store, world());
    win_in(game, 5);
    const std::string old = read_bytes(file);
    {
        const FullDisk disk(20);
        win_in(game, 2);
    }
    BOOST_TEST(read_bytes(file) == old);
    BOOST_REQUIRE(reports.size() == 1);
    BOOST_TEST(reports[0].starts_with("Cannot save \"" + file.string()));
}

BOOST_AUTO_TEST_CASE(a_read_only_folder_is_reported_and_its_scores_still_show) {
    write_bytes(file, "[scores/classic]\nchampion=4 - Ada\n");
    const ReadOnlyFolder read_only(file.parent_path());
    FileStore store = open();
    Game game(store, world());
    win_in(game, 6);
    BOOST_TEST(game.entry()->place == 1U);
    BOOST_TEST(read_bytes(file) == "[scores/classic]\nchampion=4 - Ada\n");
    BOOST_REQUIRE(reports.size() == 1);
    BOOST_TEST(reports[0].find("permission is denied") != std::string::npos);
}
#endif

BOOST_AUTO_TEST_SUITE_END()
