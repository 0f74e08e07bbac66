#pragma once

#include "model/jobs/job.h"

#include <optional>
#include <string_view>
#include <vector>

namespace parlor {

/// Somewhere that knows which passwords were breached: a downloaded list, or the online service.
class BreachSource {
public:
    virtual ~BreachSource() = default;

    /// Says which passwords will be looked up, so that their answers can be fetched together.
    virtual void prepare_for(const std::vector<std::string_view>& /*passwords*/,
                             const Job::Step& /*step*/) {}
    /// Whether that waits for the network.
    [[nodiscard]] virtual bool is_slow() const { return false; }

    /// How often the password was seen, as typed or with its accents composed. Empty if this source
    /// has no answer for it, which must never be shown as "not found".
    [[nodiscard]] virtual std::optional<std::uint64_t> look_up(std::string_view password) = 0;
};

} // namespace parlor
