#pragma once

#include "controller/shell/prompts.h"
#include "model/password/breaches/online/range_service.h"

namespace parlor {

/// What the user wants passwords looked up in. If neither is set, they cancelled.
struct BreachChoice {
    bool online = false;
    /// A downloaded file or folder, which has not been looked at yet.
    std::optional<std::filesystem::path> download;
};

/// Asks for a downloaded list, as a file or a folder.
[[nodiscard]] std::optional<std::filesystem::path> choose_download(Prompts& prompts);

/// Check for Breaches, in the checker and the audit: nothing is sent until the user has agreed.
class BreachConsent {
public:
    /// Says what would be sent and to whom, and offers a downloaded list as well. Once the user has
    /// agreed, it asks no more.
    [[nodiscard]] BreachChoice ask(Prompts& prompts, const RangeService& service);

private:
    bool given_ = false;
};

} // namespace parlor
