#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace parlor {

/// Does some work on a thread of its own. Its owner polls it, so no callback crosses threads, and
/// may read what the work wrote once it is no longer running.
class Job {
public:
    enum class State { running, done, cancelled, failed };

    struct Status {
        State state = State::running;
        int percent = 0;
        /// What the work threw, if it failed.
        std::exception_ptr error;
    };

    /// The work calls it often, to say how far it is. Once the job is cancelled, it throws.
    using Step = std::function<void(std::uint64_t done, std::uint64_t total)>;

    /// Its destructor cancels and waits, so declare a job after all that its work uses.
    explicit Job(std::function<void(const Step&)> work);

    /// Returns at once; the state changes at the work's next step.
    void cancel() { thread_.request_stop(); }
    [[nodiscard]] Status status() const;

private:
    void run(const std::stop_token& stop, const std::function<void(const Step&)>& work);

    mutable std::mutex mutex_;
    Status status_;
    std::jthread thread_;
};

} // namespace parlor
