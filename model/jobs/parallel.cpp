#include "model/jobs/parallel.h"

#include <algorithm>
#include <atomic>
#include <vector>

namespace parlor {

void run_in_parallel(std::size_t count,
                     const std::function<void(std::size_t, const Job::Step&)>& task,
                     const Job::Step& step) {
    struct Stopped {};
    std::atomic<std::size_t> begun = 0;
    std::atomic<std::size_t> ended = 0;
    std::atomic<bool> has_failed = false;
    std::exception_ptr first_error;
    const auto take_tasks = [&](bool is_caller) {
        const Job::Step check = [&](std::uint64_t /*done*/, std::uint64_t /*total*/) {
            if (has_failed) {
                throw Stopped();
            }
            if (is_caller) {
                step(ended, count);
            }
        };
        try {
            for (std::size_t index = begun++; index < count; index = begun++) {
                task(index, check);
                check(++ended, count);
            }
        } catch (...) {
            if (!has_failed.exchange(true)) {
                first_error = std::current_exception();
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>(std::thread::hardware_concurrency(), count)) {
            helpers.emplace_back(take_tasks, false);
        }
        take_tasks(true);
    }
    if (first_error) {
        std::rethrow_exception(first_error);
    }
}

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work,
                          const Job::Step& step) {
    // Neighbours go to one thread, so that two seldom write to the same line of the cache.
    constexpr std::size_t batch = 32;
    const auto do_batch = [&](std::size_t number, const Job::Step& /*step*/) {
        for (std::size_t index = number * batch; index < std::min((number + 1) * batch, count);
             ++index) {
            work(index);
        }
    };
    run_in_parallel((count + batch - 1) / batch, do_batch, step);
}

} // namespace parlor
