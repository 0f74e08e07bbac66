#pragma once

#include "model/jobs/job.h"
#include "model/password/breaches/online/range_service.h"

#include <unordered_map>
#include <vector>

namespace parlor {

/// What the online service has said about passwords, kept in memory alone. Only `ask` uses the
/// network. Other threads may call `look_up` while it runs.
class OnlineBreaches {
public:
    explicit OnlineBreaches(RangeService service) : service_(std::move(service)) {}

    /// Sends the first five digits of the hash of each password that has no answer yet, and waits.
    /// Throws a RangeError if any is still without one. The answers that came are kept even then,
    /// and also if `step` throws to cancel.
    void ask(const std::vector<std::string_view>& passwords, const Job::Step& step = {});

    /// As BreachSource's.
    [[nodiscard]] std::optional<std::uint64_t> look_up(std::string_view password);
    [[nodiscard]] const RangeService& service() const { return service_; }

private:
    class Asking;

    RangeService service_;
    /// Kept between calls of `ask`, with their connections.
    std::vector<std::unique_ptr<HttpClient>> clients_;
    std::mutex mutex_;
    /// By hash.
    std::unordered_map<std::string, std::uint64_t> counts_;
};

} // namespace parlor
