#pragma once

#include "controller/shell/clearing_clipboard.h"

#include <wx/timer.h>

#include <memory>

namespace parlor {

/// Joins the desktop's clipboard and a timer to the rule that clears a secret.
class SystemClipboard final : public Clipboard {
public:
    SystemClipboard();
    ~SystemClipboard() override;

    bool copy(const std::string& text) override { return clearing_.copy(text); }
    bool copy_secret(const std::string& text) override { return clearing_.copy_secret(text); }

private:
    std::unique_ptr<NativeClipboard> native_;
    wxTimer timer_;
    ClearingClipboard clearing_;
};

} // namespace parlor
