#pragma once

#include "model/password/breaches/combined_breaches.h"

namespace CLI {
class App;
}

namespace parlor::cli {

/// The options with which both `check` and `audit` say where to look for breaches.
struct BreachOptions {
    /// The parser writes into this object, so it must stay where it is.
    void add_to(CLI::App& parser);

    /// Throws if the download, or the service's address, is at fault. It sends nothing yet.
    [[nodiscard]] CombinedBreaches open() const;

    std::optional<std::string> download;
    bool online = false;
};

/// Throws, with the cause, if the online service left any password unanswered.
void require_all_answers(const CombinedBreaches& breaches);

} // namespace parlor::cli
