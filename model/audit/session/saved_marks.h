#pragma once

#include "model/audit/listing/listing.h"
#include "model/storage/store.h"

#include <set>

namespace parlor::audit {

/// What a newer export has shown of the accounts that were marked as done.
struct Outcomes {
    std::size_t fixed = 0;
    std::size_t still_in_need = 0;
};

/// Keeps Done and Leave Out in the settings. An account is saved as a salted hash of its site and
/// user, and an export as the time of its file. Nothing that is saved comes from a password.
class SavedMarks {
public:
    explicit SavedMarks(Store& store) : store_(store) {}

    /// Marks the listing's accounts, and drops each Done that a newer export has overtaken.
    Outcomes restore(Listing& listing);
    void save_done(const Listing& listing, std::size_t place);
    void save_left_out(const Listing& listing, const std::vector<std::size_t>& changed);

    void forget_all();

private:
    /// Makes one if there is none yet.
    [[nodiscard]] std::string salt();

    Store& store_;
    /// Kept in memory, since another export or a breach may yet change their outcomes.
    std::set<std::string> dropped_;
};

} // namespace parlor::audit
