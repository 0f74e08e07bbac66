#include "model/jobs/job.h"
#include "model/jobs/parallel.h"
#include "model/pig_latin/editing/file_job.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

#include <atomic>

using namespace parlor;

BOOST_AUTO_TEST_SUITE(jobs)

Job::Status end_of(const Job& job) {
    while (job.status().state == Job::State::running) {
        std::this_thread::yield();
    }
    return job.status();
}

/// Polls, since with MinGW std::latch can miss its wake-up: GCC 12 tests it before taking the lock.
void wait_until(const std::atomic<bool>& is_set) {
    while (!is_set) {
        std::this_thread::yield();
    }
}

/// Only a cancel can end it.
void work_for_ever(const Job::Step& step) {
    while (true) {
        step(0, 1);
        std::this_thread::yield();
    }
}

BOOST_AUTO_TEST_CASE(progress_is_seen_while_it_runs_and_the_result_when_it_is_done) {
    std::atomic<bool> reported = false;
    std::atomic<bool> seen = false;
    std::string result;
    const Job job([&](const Job::Step& step) {
        step(1, 4);
        reported = true;
        wait_until(seen);
        step(9, 4);
        result = "finished";
    });
    wait_until(reported);
    BOOST_CHECK(job.status().state == Job::State::running);
    BOOST_TEST(job.status().percent == 25);
    seen = true;
    BOOST_CHECK(end_of(job).state == Job::State::done);
    BOOST_TEST(job.status().percent == 100);
    BOOST_TEST(result == "finished");
}

BOOST_AUTO_TEST_CASE(a_cancel_ends_the_work_at_its_next_step) {
    Job job(work_for_ever);
    job.cancel();
    BOOST_CHECK(end_of(job).state == Job::State::cancelled);
}

BOOST_AUTO_TEST_CASE(a_cancel_after_the_end_changes_nothing) {
    Job job([](const Job::Step& step) { step(0, 0); });
    end_of(job);
    job.cancel();
    BOOST_CHECK(job.status().state == Job::State::done);
}

BOOST_AUTO_TEST_CASE(destroying_it_cancels_and_waits_for_the_work_to_unwind) {
    bool unwound = false;
    {
        const Job job([&](const Job::Step& step) {
            const std::shared_ptr<void> at_exit(nullptr, [&](void*) { unwound = true; });
            work_for_ever(step);
        });
    }
    BOOST_TEST(unwound);
}

BOOST_AUTO_TEST_CASE(what_the_work_throws_is_its_error) {
    const Job job([](const Job::Step&) { throw std::runtime_error("no room"); });
    BOOST_CHECK(end_of(job).state == Job::State::failed);
    BOOST_CHECK_EXCEPTION(std::rethrow_exception(job.status().error), std::runtime_error,
                          [](const auto& error) { return error.what() == std::string("no room"); });
}

BOOST_AUTO_TEST_CASE(a_translation_can_be_previewed_while_it_is_written) {
    using pig_latin::FileJob;
    const test::ScratchFolder folder;
    const FileJob job("pig" + std::string(500'000, '\n'), folder / "out.txt", pig_latin::Task());
    FileJob::Progress progress;
    while ((progress = job.progress()).state == Job::State::running) {
        std::this_thread::yield();
    }
    BOOST_CHECK(progress.state == Job::State::done);
    BOOST_TEST(progress.preview.starts_with("igpay\n"));
    BOOST_TEST(test::read_bytes(folder / "out.txt").size() == 500'005U);
}

BOOST_AUTO_TEST_CASE(work_on_all_cores_does_each_piece_once_and_reports_on_one_thread) {
    for (const std::size_t count : {0U, 1U, 33U, 5000U}) {
        std::vector<int> visits(count);
        const std::thread::id caller = std::this_thread::get_id();
        bool stepped_elsewhere = false;
        for_each_in_parallel(
            count, [&](std::size_t index) { ++visits[index]; },
            [&](std::uint64_t, std::uint64_t) {
                stepped_elsewhere |= std::this_thread::get_id() != caller;
            });
        BOOST_CHECK(visits == std::vector(count, 1));
        BOOST_TEST(!stepped_elsewhere);
    }
}

BOOST_AUTO_TEST_CASE(a_fault_in_one_task_stops_the_others) {
    const auto task = [](std::size_t index, const Job::Step& step) {
        index == 0 ? throw std::logic_error("fault") : work_for_ever(step);
    };
    BOOST_CHECK_THROW(run_in_parallel(8, task, [](std::uint64_t, std::uint64_t) {}),
                      std::logic_error);
}

BOOST_AUTO_TEST_SUITE_END()
