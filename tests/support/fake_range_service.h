#pragma once

#include "model/password/breaches/online/range_service.h"
#include "model/password/breaches/password_hashes.h"

#include <fmt/format.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace parlor::test {

/// The online service, with no network. It must outlive whatever is given its `service()`.
class FakeRangeService {
public:
    using Override = std::function<std::optional<HttpReply>(const std::string& prefix)>;

    void add(std::string_view password, std::uint64_t times) {
        const std::scoped_lock lock(mutex_);
        counts_[sha1_hex(password)] = times;
    }
    /// Where that gives a reply, it is sent in place of the sound one.
    void reply_with(Override replies) {
        const std::scoped_lock lock(mutex_);
        replies_ = std::move(replies);
    }
    void fail_with(RangeFault::Kind kind) {
        reply_with([kind](const std::string&) { return HttpReply{RangeFault{kind}}; });
    }
    void mend() { reply_with({}); }
    /// While it is held, requests get no reply until they are stopped.
    void hold(bool held) {
        const std::scoped_lock lock(mutex_);
        held_ = held;
        released_.notify_all();
    }
    /// The prefixes that were asked for since the last call.
    std::vector<std::string> take_requests() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(requests_, {});
    }

    [[nodiscard]] RangeService service() {
        return {"https://range.example/", [this] { return std::make_unique<Client>(*this); }};
    }

private:
    struct Client final : HttpClient {
        explicit Client(FakeRangeService& its_server) : server(its_server) {}
        HttpReply get(const std::string& url, std::stop_token stop) override {
            return server.answer(url.substr(url.rfind('/') + 1), stop);
        }

        FakeRangeService& server;
    };

    HttpReply answer(const std::string& prefix, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        requests_.push_back(prefix);
        if (!released_.wait(lock, stop, [this] { return !held_; })) {
            return {RangeFault{RangeFault::Kind::other}};
        }
        if (const auto reply = replies_ ? replies_(prefix) : std::nullopt) {
            return *reply;
        }
        HttpReply reply{.status = 200, .body = std::string(35, '0') + ":0"};
        for (const auto& [hash, count] : counts_) {
            if (hash.starts_with(prefix)) {
                reply.body += fmt::format("\r\n{}:{}", hash.substr(prefix.size()), count);
            }
        }
        return reply;
    }

    std::mutex mutex_;
    std::condition_variable_any released_;
    std::map<std::string, std::uint64_t> counts_;
    Override replies_;
    bool held_ = false;
    std::vector<std::string> requests_;
};

} // namespace parlor::test
