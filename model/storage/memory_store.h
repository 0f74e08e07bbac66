#pragma once

#include "model/storage/store.h"

#include <map>

namespace parlor {

/// A store that keeps nothing once it is gone.
class MemoryStore final : public Store {
public:
    Settings read() override { return settings_; }

    Settings update(Change change) override {
        Settings before = settings_;
        change(settings_);
        return before;
    }

    Claim claim(const std::string& name) override {
        if (!claims_[name].expired()) {
            return nullptr;
        }
        Claim claim = std::make_shared<std::string>(name);
        claims_[name] = claim;
        return claim;
    }

private:
    Settings settings_;
    std::map<std::string, std::weak_ptr<void>> claims_;
};

} // namespace parlor
