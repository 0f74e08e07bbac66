#pragma once

#include "model/storage/settings.h"

#include <functional>
#include <memory>
#include <string>

namespace parlor {

/// Where the settings live. Several copies of Parlor may share one store.
class Store {
public:
    using Change = std::function<void(Settings&)>;
    /// Held until it is destroyed or its process ends, however that happens.
    using Claim = std::shared_ptr<void>;

    virtual ~Store() = default;

    /// The settings as they are now, with what other copies have saved.
    [[nodiscard]] virtual Settings read() = 0;

    /// Applies `change` to the newest settings and saves them, as one step that no other copy can
    /// come between. A change that could not be saved is kept and applied again later, so it must
    /// own what it captures. Returns the settings as the change found them.
    virtual Settings update(Change change) = 0;

    /// Takes a name for this copy alone. Null while someone else holds it.
    [[nodiscard]] virtual Claim claim(const std::string& name) = 0;
};

} // namespace parlor
