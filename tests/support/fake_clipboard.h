#pragma once

#include "controller/shell/clipboard.h"

namespace parlor::test {

struct FakeClipboard final : Clipboard {
    std::string text;
    bool secret = false;
    bool available = true;

    bool copy(const std::string& copied) override { return hold(copied, false); }
    bool copy_secret(const std::string& copied) override { return hold(copied, true); }

private:
    bool hold(const std::string& copied, bool is_secret) {
        if (available) {
            text = copied;
            secret = is_secret;
        }
        return available;
    }
};

} // namespace parlor::test
