#include "model/password/breaches/online/online_breaches.h"

#include "model/password/breaches/online/range_reply.h"
#include "model/password/breaches/password_hashes.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <random>
#include <set>

namespace parlor {
namespace {

using namespace std::chrono_literals;

/// As many as a browser opens to one host.
constexpr std::size_t most_connections = 6;
constexpr int most_retries = 3;
constexpr auto first_retry_wait = 250ms;
/// If a server asks for more, the user is told and not kept waiting.
constexpr auto longest_retry_wait = 30s;

HttpReply get_with_retries(HttpClient& client, const std::string& url,
                           const std::stop_token& stop) {
    for (int retries = 0;; ++retries) {
        HttpReply reply = client.get(url, stop);
        const bool is_busy = !reply.fault && (reply.status == 429 || reply.status / 100 == 5);
        if (!is_busy || retries == most_retries || reply.retry_after > longest_retry_wait) {
            return reply;
        }
        const auto wait = std::max<std::chrono::milliseconds>(reply.retry_after,
                                                              first_retry_wait * (1 << retries));
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, stop, wait, [] { return false; });
        if (stop.stop_requested()) {
            return reply;
        }
    }
}

/// The padding's lines have a count of 0, so they need no care.
std::uint64_t count_in(const std::vector<BreachLine>& lines, std::string_view hash) {
    std::uint64_t count = 0;
    for (const BreachLine& line : lines) {
        if (hash.substr(range_digits) == std::string_view(line.hash.data(), line.digits)) {
            count = std::max(count, line.count);
        }
    }
    return count;
}

} // namespace

/// One call of `ask`: a thread for each connection takes ranges from one list.
class OnlineBreaches::Asking {
public:
    /// The hashes that one request answers for.
    struct HashRange {
        std::string prefix;
        std::set<std::string> hashes;
    };

    Asking(OnlineBreaches& answers, RangeAddress address, std::vector<HashRange> ranges)
        : answers_(answers), address_(std::move(address)), ranges_(std::move(ranges)) {}

    void run(const Job::Step& step) {
        std::vector<std::jthread> workers;
        try {
            for (std::size_t index = 0; index < std::min(most_connections, ranges_.size());
                 ++index) {
                if (index == answers_.clients_.size()) {
                    answers_.clients_.push_back(answers_.service_.make_client());
                }
                workers.emplace_back([this, &client = *answers_.clients_[index]] { work(client); });
            }
            wait(step);
        } catch (...) {
            stop_.request_stop();
            throw;
        }
    }

private:
    void wait(const Job::Step& step) {
        std::unique_lock lock(answers_.mutex_);
        // One faulty reply must not hold up the rest, but a server that is down gets no more.
        while (ended_ < ranges_.size() && faults_.size() < most_connections) {
            changed_.wait_for(lock, 50ms);
            const std::size_t ended = ended_;
            lock.unlock();
            step ? step(ended, ranges_.size()) : void();
            lock.lock();
        }
        if (!faults_.empty()) {
            std::rethrow_exception(faults_.front());
        }
    }

    void work(HttpClient& client) {
        std::unique_lock lock(answers_.mutex_);
        while (begun_ < ranges_.size() && faults_.size() < most_connections &&
               !stop_.stop_requested()) {
            const HashRange& range = ranges_[begun_++];
            lock.unlock();
            std::exception_ptr fault;
            try {
                ask_for(range, client);
            } catch (...) {
                fault = std::current_exception();
            }
            lock.lock();
            if (fault) {
                faults_.push_back(fault);
            }
            ++ended_;
            changed_.notify_one();
        }
    }

    void ask_for(const HashRange& range, HttpClient& client) {
        const auto read =
            read_range(get_with_retries(client, address_.url + range.prefix, stop_.get_token()));
        if (const auto* fault = std::get_if<RangeFault>(&read)) {
            throw RangeError(*fault, address_.host);
        }
        const std::scoped_lock lock(answers_.mutex_);
        for (const std::string& hash : range.hashes) {
            answers_.counts_[hash] = count_in(std::get<std::vector<BreachLine>>(read), hash);
        }
    }

    OnlineBreaches& answers_;
    const RangeAddress address_;
    const std::vector<HashRange> ranges_;
    std::stop_source stop_;
    // The answers' mutex guards the rest.
    std::condition_variable changed_;
    std::size_t begun_ = 0;
    std::size_t ended_ = 0;
    std::vector<std::exception_ptr> faults_;
};

void OnlineBreaches::ask(const std::vector<std::string_view>& passwords, const Job::Step& step) {
    RangeAddress address = service_.address();
    std::map<std::string, std::set<std::string>> unanswered;
    for (const std::string_view password : passwords) {
        for (const std::string& hash : hashes_of(password)) {
            if (const std::scoped_lock lock(mutex_); !counts_.contains(hash)) {
                unanswered[hash.substr(0, range_digits)].insert(hash);
            }
        }
    }
    std::vector<Asking::HashRange> ranges;
    ranges.reserve(unanswered.size());
    for (auto& [prefix, hashes] : unanswered) {
        ranges.push_back({prefix, std::move(hashes)});
    }
    // The order of the requests must tell nothing about the order of the passwords.
    std::ranges::shuffle(ranges, std::mt19937(std::random_device()()));
    Asking(*this, std::move(address), std::move(ranges)).run(step);
}

std::optional<std::uint64_t> OnlineBreaches::look_up(std::string_view password) {
    const std::scoped_lock lock(mutex_);
    if (counts_.empty()) {
        return std::nullopt;
    }
    const std::vector<std::string> hashes = hashes_of(password);
    bool all_answered = true;
    for (const std::string& hash : hashes) {
        const auto answer = counts_.find(hash);
        if (answer != counts_.end() && answer->second > 0) {
            return answer->second;
        }
        all_answered = all_answered && answer != counts_.end();
    }
    return all_answered ? std::optional<std::uint64_t>(0) : std::nullopt;
}

} // namespace parlor
