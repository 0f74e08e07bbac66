#include "model/jobs/job.h"

#include <algorithm>

namespace parlor {

Job::Job(std::function<void(const Step&)> work)
    : thread_([this, task = std::move(work)](const std::stop_token& stop) { run(stop, task); }) {}

Job::Status Job::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Job::run(const std::stop_token& stop, const std::function<void(const Step&)>& work) {
    struct Cancelled {};
    const auto end = [this](State state, const std::exception_ptr& error) {
        const std::scoped_lock lock(mutex_);
        status_ = {state, status_.percent, error};
    };
    try {
        work([&](std::uint64_t done, std::uint64_t total) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            const std::scoped_lock lock(mutex_);
            // A file may grow while it is read.
            status_.percent =
                static_cast<int>(100 * done / std::max({total, done, std::uint64_t{1}}));
        });
        end(State::done, nullptr);
    } catch (const Cancelled&) {
        end(State::cancelled, nullptr);
    } catch (...) {
        end(State::failed, std::current_exception());
    }
}

} // namespace parlor
