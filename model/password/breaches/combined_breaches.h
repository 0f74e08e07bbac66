#pragma once

#include "model/password/breaches/breach_list.h"
#include "model/password/breaches/online/online_breaches.h"

namespace parlor {

/// A downloaded list and the online service's answers, as one source. Either may be missing.
struct CombinedBreaches final : BreachSource {
    /// Asks the online service, if it may. A fault is kept, since the answers that did come are
    /// worth showing.
    void prepare_for(const std::vector<std::string_view>& passwords,
                     const Job::Step& step) override {
        try {
            if (may_ask) {
                online->ask(passwords, step);
            }
        } catch (const RangeError&) {
            online_fault = std::current_exception();
        }
    }

    [[nodiscard]] bool is_slow() const override { return may_ask; }

    [[nodiscard]] std::optional<std::uint64_t> look_up(std::string_view password) override {
        return std::max(download ? download->look_up(password) : std::nullopt,
                        online ? online->look_up(password) : std::nullopt);
    }

    std::optional<BreachList> download;
    std::shared_ptr<OnlineBreaches> online;
    /// Otherwise only what `online` already knows is used, and nothing is sent.
    bool may_ask = false;
    std::exception_ptr online_fault;
};

} // namespace parlor
