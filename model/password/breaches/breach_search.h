#pragma once

#include "model/password/breaches/online/online_breaches.h"

#include <exception>

namespace parlor {

/// What is known of whether one password was breached.
struct BreachFacts {
    /// Each is empty until that source has answered.
    std::optional<std::uint64_t> in_download;
    std::optional<std::uint64_t> online;
    /// Why a source that was asked gave no answer.
    std::exception_ptr download_fault;
    std::exception_ptr online_fault;

    /// Empty if breaches were not checked.
    [[nodiscard]] std::optional<std::uint64_t> times_seen() const {
        return std::max(in_download, online);
    }
};

/// Looks for one password at a time, in a downloaded list or online.
class BreachSearch {
public:
    explicit BreachSearch(RangeService service) : online_(std::move(service)) {}

    /// Stops any request about the password before. It keeps only what the online service has
    /// already said of this one, and sends nothing.
    void turn_to(std::string password);
    /// An empty path forgets what a download said.
    void search_download(const std::string& path);
    /// Starts a request in the background.
    void ask_online();
    void cancel() { request_.reset(); }
    /// Takes the answer, or the fault, if it has come.
    void poll();

    [[nodiscard]] bool is_asking() const { return request_.has_value(); }
    [[nodiscard]] const BreachFacts& facts() const { return facts_; }
    [[nodiscard]] const RangeService& service() const { return online_.service(); }

private:
    OnlineBreaches online_;
    std::string password_;
    BreachFacts facts_;
    std::optional<Job> request_;
};

} // namespace parlor
