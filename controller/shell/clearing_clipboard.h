#pragma once

#include "controller/shell/clipboard.h"

#include <chrono>
#include <functional>

namespace parlor {

/// The desktop's own clipboard. Each call is false while another program has it open.
class NativeClipboard {
public:
    virtual ~NativeClipboard() = default;

    virtual bool put(const std::string& text) = 0;
    /// Asks clipboard managers not to keep the text.
    virtual bool put_secret(const std::string& text) = 0;
    virtual bool clear_if_holding(const std::string& text) = 0;
};

/// The rule that a copied secret does not stay on the clipboard.
class ClearingClipboard final : public Clipboard {
public:
    /// Must have `clear_secret` called after the delay, in place of any call that is pending.
    using StartTimer = std::function<void(std::chrono::milliseconds)>;

    ClearingClipboard(NativeClipboard& native, StartTimer start_timer)
        : native_(native), start_timer_(std::move(start_timer)) {}

    bool copy(const std::string& text) override;
    bool copy_secret(const std::string& text) override;

    /// False if the clipboard is busy; the timer is then set for another try.
    bool clear_secret();

private:
    NativeClipboard& native_;
    StartTimer start_timer_;
    std::string secret_;
};

} // namespace parlor
