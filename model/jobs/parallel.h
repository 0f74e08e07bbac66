#pragma once

#include "model/jobs/job.h"

// These share work among all cores, in no fixed order. Only the calling thread calls `step`.
// Whatever the work or `step` throws stops the rest, and is thrown from here.
namespace parlor {

/// For a few long tasks. Each is given its number, and a step of its own to call often.
void run_in_parallel(std::size_t count,
                     const std::function<void(std::size_t, const Job::Step&)>& task,
                     const Job::Step& step);

/// For many short pieces of work, each of which is given its number.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work,
                          const Job::Step& step);

} // namespace parlor
