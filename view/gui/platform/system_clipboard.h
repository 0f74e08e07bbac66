#pragma once

#include "controller/shell/clipboard.h"

#include <wx/timer.h>

namespace parlor {

class SystemClipboard final : public Clipboard {
public:
    SystemClipboard();
    ~SystemClipboard() override;

    bool copy(const std::string& text) override;
    bool copy_secret(const std::string& text) override;

private:
    void clear_secret();

    wxString secret_;
    wxTimer secret_timer_;
};

} // namespace parlor
